// What lines the road in each theme: lamp posts, their flags, and garlands. Each stands on its origin with
// the road along its y axis.
#pragma once

#include "art/builder.h"
#include "art/theme_art.h"

// Where a lantern's flame hangs: towards the road, and up.
#define LANTERN_REACH_M 1.5f
#define LANTERN_HEIGHT_M 4.1f
// A garland is made for poles this far from the centre line, and stretched to others.
#define GARLAND_HALF_SPAN_M 10.5f

// Its glass takes the instance's tint.
Mesh lantern_build(const ThemeArt *art, bool fine, Arena *arena);
// The cloth that flies from that post, which takes the instance's tint. Empty where posts fly none.
Mesh lantern_flag_build(Theme theme, Arena *arena);
// A string across the road: small lanterns that take the instance's tint, or bunting where there are flags.
Mesh garland_build(const ThemeArt *art, Arena *arena);

// A cloth that is seen from both sides, with the current brush. It is fixed along the edge from `foot` to
// `head`, and reaches out by `fly`, narrowing by `taper`.
void cloth_add(Builder *builder, vec3s foot, vec3s head, vec3s fly, float taper);
