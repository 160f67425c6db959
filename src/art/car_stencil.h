// Draws flat figures on a curved skin, and cuts them out of it.
#pragma once

#include "art/builder.h"
#include "art/car_design.h"

// Positive for a shape whose corners run anticlockwise.
float stencil_area(const vec2s *outline, int count);

// Adds the parts of `skin` that the patch covers, in the builder's brush, lifted clear by the patch's layer.
void stencil_paint(Builder *builder, const Mesh *skin, const Patch *patch);
// The faces within `reach_m` of a point of a view, which share the skin's vertices. Many small figures are
// drawn faster on these than on the whole skin.
Mesh stencil_near(const Mesh *skin, View view, vec2s centre, float reach_m, Arena *arena);
// Takes a filled patch out of `skin`, and adds what was there to `offcuts` unless that is null.
Mesh stencil_cut(const Mesh *skin, const Patch *patch, Builder *offcuts, Arena *arena);

// How far to the left the skin reaches at (x, z); 0 if it is not there.
float stencil_reach_m(const Mesh *skin, vec2s side);
