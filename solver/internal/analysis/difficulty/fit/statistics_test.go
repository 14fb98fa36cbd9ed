package main

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func TestEqualValuesShareARank(t *testing.T) {
	if got, want := ranks([]float64{7, 1, 7, 3}), []float64{0.75, 0.125, 0.75, 0.375}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestFitFindsARuleButNoneInNoise(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var rows [][]float64
	var ruled, noise []float64
	for range 200 {
		a, b := random.Float64(), random.Float64()
		rows, ruled, noise = append(rows, []float64{a, b}), append(ruled, 1+2*a-3*b), append(noise, random.Float64())
	}
	if diff := cmp.Diff([]float64{1, 2, -3}, leastSquares(rows, ruled), cmpopts.EquateApprox(0, 1e-9)); diff != "" {
		t.Error(diff)
	}
	if rule, none := crossValidate(rows, ranks(ruled)), crossValidate(rows, ranks(noise)); rule < 0.99 || none > 0.15 {
		t.Errorf("got %.2f for a rule, and %.2f for noise", rule, none)
	}
}
