package main

import (
	"math"
	"math/rand/v2"
	"slices"
)

// ranks replaces each value by its place among the others, from 0 to 1. Equal values share a place.
func ranks(values []float64) []float64 {
	sorted, places := slices.Sorted(slices.Values(values)), make([]float64, len(values))
	for i, value := range values {
		first, _ := slices.BinarySearch(sorted, value)
		last, _ := slices.BinarySearch(sorted, math.Nextafter(value, math.Inf(1)))
		places[i] = float64(first+last) / float64(2*len(values))
	}
	return places
}

// correlation is Pearson's, for two lists from [ranks], whose means are a half.
func correlation(a, b []float64) float64 {
	var ab, aa, bb float64
	for i := range a {
		x, y := a[i]-0.5, b[i]-0.5
		ab, aa, bb = ab+x*y, aa+x*x, bb+y*y
	}
	return ab / math.Sqrt(aa*bb)
}

// leastSquares returns the intercept, and then a weight for each column. It solves the normal
// equations by Gauss-Jordan elimination.
func leastSquares(rows [][]float64, target []float64) []float64 {
	n := len(rows[0]) + 1
	equations := make([][]float64, n)
	for i := range equations {
		equations[i] = make([]float64, n+1)
		for r, row := range rows {
			terms := slices.Concat([]float64{1}, row, target[r:r+1])
			for j, term := range terms {
				equations[i][j] += terms[i] * term
			}
		}
	}
	for i, pivot := range equations {
		for j, other := range equations {
			for k, factor := 0, other[i]/pivot[i]; j != i && k <= n; k++ {
				other[k] -= factor * pivot[k]
			}
		}
	}
	weights := make([]float64, n)
	for i, equation := range equations {
		weights[i] = equation[n] / equation[i]
	}
	return weights
}

// crossValidate predicts each tenth of the rows from the others, and returns the rank correlation
// of all the predictions with the target, as the mean of twenty seeded shuffles.
func crossValidate(rows [][]float64, target []float64) (mean float64) {
	const folds, shuffles = 10, 20
	random := rand.New(rand.NewPCG(1, 1))
	for range shuffles {
		order, predicted := random.Perm(len(rows)), make([]float64, len(rows))
		for fold := range folds {
			var known [][]float64
			var answers []float64
			for i, row := range rows {
				if order[i]%folds != fold {
					known, answers = append(known, row), append(answers, target[i])
				}
			}
			weights := leastSquares(known, answers)
			for i, row := range rows {
				if order[i]%folds == fold {
					predicted[i] = predict(weights, row)
				}
			}
		}
		mean += correlation(ranks(predicted), target) / shuffles
	}
	return mean
}

func predict(weights, row []float64) float64 {
	sum := weights[0]
	for i, value := range row {
		sum += weights[i+1] * value
	}
	return sum
}
