// The picture of a level: ground, road, scenery, lanterns and sky.
#pragma once

#include "level/level.h"
#include "render/renderer.h"
#include "sim/setup.h"
#include "view/tuning.h"

typedef struct Landscape Landscape;

// Makes the meshes. It borrows the level and needs no GL, so a loading thread may call it.
Landscape *landscape_create(const Level *level);
// Hands about that many bytes of meshes to the renderer. It can be drawn once this has returned true.
bool landscape_upload_some(Landscape *landscape, Renderer *renderer, size_t bytes);
void landscape_free(Landscape *landscape);

// Sets the scene's atmosphere and adds what its camera needs. `race_s` is negative in the countdown.
void landscape_draw(const Landscape *landscape, Scene *scene, Quality quality, Weather weather, float race_s);
// After that, in a court: whatever depends on the viewer's frequency.
void landscape_draw_court(const Landscape *landscape, Scene *scene, const Tuning *tuning);
int landscape_light_count(const Landscape *landscape);
