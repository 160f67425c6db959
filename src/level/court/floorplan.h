// A court from above, as flat shapes to paint in order: all that a map needs.
#pragma once

#include "core/mesh.h"
#include "level/court/court.h"

enum { FLOORPLAN_MAX_SHAPES = 1024 };

typedef struct {
    vec2s corners[4]; // anticlockwise
    int count;
    float top_m; // above the lowest spawn point
    PieceKind kind;
    Frequency frequency;
} FloorplanShape;

typedef struct {
    FloorplanShape shapes[FLOORPLAN_MAX_SHAPES]; // lowest first
    int count;
    vec2s centre_m, size_m;
    float climb_m; // from the lowest spawn point to the highest, or to the top of the highest ramp
} Floorplan;

// Of its pieces or, if it is compiled, of the largest triangles that face up.
void floorplan_draw_up(Floorplan *floorplan, const Court *court);
// `colour` is that of the shape's frequency. Decks let what is under them show.
Colour floorplan_ink(const FloorplanShape *shape, Colour colour);
