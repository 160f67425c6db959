// Cards of leaves, for MATERIAL_CUTOUT, that break up the outline of a crown seen from close by.
#pragma once

#include "art/builder.h"

// Sprigs about `size` long that grow out of the tinted faces of `crown`, in their colours.
Mesh leaves_build(const Mesh *crown, int count, float size, Arena *arena);
// The same number of small, two-sided diamonds, which need no texture.
Mesh leaves_build_solid(const Mesh *crown, int count, float size, Arena *arena);
// A frond that hangs from the tip of each bough of a flat-shaded conifer.
Mesh needles_build(const Mesh *conifer, Arena *arena);
