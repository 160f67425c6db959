// What the artist knows about each point of the ground, and the colour that follows from it.
#pragma once

#include "art/theme_art.h"
#include "level/level.h"

// The arrays are laid out as the terrain's heights are.
typedef struct {
    const Level *level;
    const ThemeArt *art;
    float *road_distance_m; // from the nearest edge of the road; 0 on it
    float *shade;           // how much of the sky the trees hide, 0 to 1
    float *built;           // 1 under a landmark
    float *shadow_m;        // how far above the ground the sunlight begins; see shadows.h
    vec3s to_sun;
} Survey;

Survey survey_take(const Level *level, const ThemeArt *art, Arena *arena);
// Darkens the ground under something that stands on it.
void survey_add_shade(Survey *survey, vec2s at, float radius_m);
void survey_add_footprint(Survey *survey, const Landmark *landmark);

// False under a landmark and in the lake.
bool survey_is_soil(const Survey *survey, vec2s at);
// 0 off the grid.
float survey_shade(const Survey *survey, vec2s at);
// From 0 in sunlight to 1 in the shadow of a hill, a grove or a landmark, at a height above the ground.
float survey_shadow(const Survey *survey, vec2s at, float height_m);
// In a shadow, the ground's normal is turned from the sun. Unlike a darker colour, that takes away only the
// sun's light, so it is right in any weather and under a lamp, and does not darken a shadow map's shadow
// twice.
vec3s survey_shadowed_normal(const Survey *survey, vec2s at, vec3s normal);
float survey_road_distance_m(const Survey *survey, vec2s at);
// 0 on the grid.
float survey_beyond_grid_m(const Survey *survey, vec2s at);
// 0 in a clearing and 1 in the thick of one of the groves that clothe the distant hills.
float survey_grove(const Survey *survey, vec3s position);
// A vertex for MATERIAL_TERRAIN, with the ambient light that the trees leave in its alpha.
Vertex survey_vertex(const Survey *survey, vec3s position, vec3s normal);

// Smooth noise from 0 to 1, with features about one unit apart.
float mottle(uint32_t seed, float x, float y);
