// A tree of boxes, for walking through the parts of a city from near to far and passing over hidden ones.
//
// The renderer itself leaves out whatever the scene's occluders hide, and keeps its shadow. The tree saves
// the work of adding such things at all.
#pragma once

#include "render/scene.h"

typedef struct CityTree CityTree;

// Its items are the indices of the boxes, which it copies.
CityTree *city_tree_build(const WorldBox *boxes, int count, Arena *arena);

typedef struct {
    int item;
    float distance_m; // from the camera to the nearest point of its box
    bool hidden;      // so that only its shadow can matter
} CitySighting;

typedef struct {
    float reach_m;        // items beyond this are passed over
    float hidden_reach_m; // and hidden ones beyond this: as far as their shadows matter
    void (*visit)(void *context, CitySighting sighting); // it may add occluders
    void *context;
} CityWalk;

void city_tree_walk(const CityTree *tree, const Scene *scene, const CityWalk *walk);
