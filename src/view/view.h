// One picture: the landscape and the cars through a camera, or a car on its turntable.
#pragma once

#include "view/camera/camera.h"
#include "view/effects/beams.h"
#include "view/effects/effects.h"
#include "view/place/landscape.h"
#include "view/vehicles/garage.h"

typedef struct View View;

// Borrows the renderer.
View *view_create(Renderer *renderer);
void view_free(View *view);
// For every picture from now on.
void view_set_taste(View *view, Taste taste);

// One moment of a round.
typedef struct {
    const Landscape *landscape;
    const Effects *effects;
    const Beams *beams;
    const World *world;
    const WorldState *shown;
    Phantom phantoms[MAX_PHANTOMS];
    Camera camera;
    vec3s eye_velocity;
    Drift drift;
    Inspection inspection;
    int trial_lamps;
    int seat;      // of the car that the camera follows
    float race_s;  // negative in the countdown
    float dt_s;    // since the last picture
    bool repeated; // another pane has shown this moment, and has turned the wheels for it
} Moment;

void view_draw_round(View *view, const Moment *moment, Quality quality, Viewport viewport);
void view_draw_turntable(View *view, const SeatSetup *seat, float turn_rad, Quality quality,
                         Viewport viewport);
