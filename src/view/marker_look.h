// How each kind of marker is told from the others, in the world and on the HUD: by colour and by shape.
#pragma once

#include "sim/mode.h"
#include "ui/painter.h"

enum { MARKER_MAX_CORNERS = 20 };

Colour marker_colour(Taste taste, MarkerKind kind);
// Its symbol, a convex shape of about unit radius, clockwise with y up. Returns how many corners it has.
int marker_outline(MarkerKind kind, vec2s corners[MARKER_MAX_CORNERS]);
void marker_draw(Painter *painter, vec2s centre, float radius, MarkerKind kind);
