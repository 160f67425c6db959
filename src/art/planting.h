// Where each tree, rock and plant stands.
#pragma once

#include "art/flora.h"
#include "art/survey.h"

// How far beyond the grid trees grow.
#define FAR_FOREST_DEPTH_M 520.0f

typedef struct {
    Species species;
    vec3s position;
    float yaw_rad, width_m, height_m; // the last two scale the species' mesh
    Colour tint;
    float screened; // from the road by other trees, 0 to 1
} Plant;

typedef struct {
    Plant *plants;
    int count;
} Planting;

// The level's props in order, then groves on the hills beyond the grid, where no car can drive through them.
// Their shade goes into the survey.
Planting planting_forest(Survey *survey, Arena *arena);
// Small things beside the road that a car passes through.
Planting planting_undergrowth(const Survey *survey, Arena *arena);

bool plant_glows(const Plant *plant);
