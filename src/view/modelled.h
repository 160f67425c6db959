// The picture of a compiled model: an imported arena, or a car body.
#pragma once

#include "model/model.h"
#include "view/frequency_look.h"
#include "view/garage_car.h"

typedef struct Modelled Modelled;

// Hands the renderer its meshes and textures, straight from the file, which may then be closed.
Modelled *modelled_create(Renderer *renderer, const Model *model);
// Before the renderer is freed. It may be null.
void modelled_free(Modelled *modelled);

void modelled_draw_court(const Modelled *modelled, Scene *scene, const Tuning *tuning);
// In place of the body and wheels of a car of that size. It keeps its own proportions.
void modelled_draw_car(const Modelled *modelled, Scene *scene, const CarSpec *spec, const CarLook *look);
