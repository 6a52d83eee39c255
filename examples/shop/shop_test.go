package main

import (
	"slices"
	"testing"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/local"
)

var shop = local.App{Build: newShop}

func TestFunctionIsToldWhereOrdersGo(t *testing.T) {
	t.Parallel()
	account := local.NewAccount(t)
	account.Deploy(shop)

	environment := account.Resource("ShopApi/PlaceOrder").Properties["Environment"].(map[string]any)
	variables := environment["Variables"].(map[string]any)
	if got, want := variables["ORDERS"], account.Output("ShopData", "OrdersTable"); got != want {
		t.Errorf("ORDERS = %v, want %v", got, want)
	}
}

func TestPlanHasNoWarning(t *testing.T) {
	t.Parallel()
	if plan := local.NewAccount(t).Plan(shop); len(plan.Findings) > 0 {
		t.Error(plan)
	}
}

func TestCodeCanGoWithoutTheData(t *testing.T) {
	t.Parallel()
	onlyData := local.App{Build: func(app *cdk.App) { newData(app, "ShopData") }}
	account := local.NewAccount(t)
	account.Deploy(shop)
	account.Destroy("ShopApi")
	account.AssertSafe(onlyData, shop)
}

func TestMovingTheTableIsCaught(t *testing.T) {
	t.Parallel()
	account := local.NewAccount(t)
	account.Deploy(shop)

	plan := account.Plan(local.App{Build: func(app *cdk.App) {
		data := newData(app, "ShopData")
		data.orders.L1().OverrideLogicalID("Sales")
		newAPI(app, "ShopApi", data)
	}})
	if !slices.ContainsFunc(plan.Findings, func(f local.Finding) bool { return f.Rule == "data-loss" }) {
		t.Errorf("the loss of the orders went unseen:\n%s", plan)
	}
}
