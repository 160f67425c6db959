// The HUD's instrument: speed and gear inside an arc of revs.
#pragma once

#include "sim/entity.h"
#include "ui/painter.h"

#define DIAL_RADIUS 88.0f

void dial_draw(Painter *painter, vec2s centre, const Entity *entity, const CarSpec *spec);
