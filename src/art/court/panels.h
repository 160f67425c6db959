// A court's pieces as bevelled panels, for MATERIAL_PANEL and MATERIAL_VEIL.
#pragma once

#include "art/builder.h"
#include "level/court/court.h"

typedef struct {
    Brush brush;
    PanelPattern pattern;
} Cladding;

// One panel, from its lower left corner along its lower edge. Returns its first vertex.
int panels_add_one(Builder *builder, Cladding cladding, const vec3s corners[4]);
// A white piece, with the ambient light baked in, less what other white pieces hide. With no court it stands
// in the open.
void panels_add_white(Builder *builder, const Court *court, const Piece *piece);
// A coloured piece, to be tinted, with the symbol of the frequency that it is `shown` as, unless that is
// white.
void panels_add_coloured(Builder *builder, const Court *court, const Piece *piece, Frequency shown);
