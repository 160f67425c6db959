// What a hovercraft's picture has in place of wheels and exhausts.
#pragma once

#include "view/vehicles/garage_car.h"

// The nozzles, turned with the steering, and unless it is a ghost their jets.
void hover_picture_draw(const CarPicture *picture, Scene *scene, const CarLook *look);
// The glow on the ground under it, and the light of its jets.
void hover_picture_light(const CarPicture *picture, Scene *scene, const CarLook *look, Detail detail);
