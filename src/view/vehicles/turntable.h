// The studio in which the car chooser shows a car.
#pragma once

#include "render/renderer.h"

typedef struct {
    MeshId disc, deck, room;
} Turntable;

Turntable turntable_create(Renderer *renderer);
void turntable_free(const Turntable *turntable, Renderer *renderer);

// Sets the camera and the atmosphere, and adds everything but the car, which stands at the origin.
void turntable_draw(const Turntable *turntable, Scene *scene, versors turn, float aspect);
