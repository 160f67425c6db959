// Films a race for someone who only watches: a fly-over as it starts, and then a round of varied shots.
// Both are functions of the race's time alone.
#pragma once

#include "view/camera/camera.h"

// Sets the rig's kind and seat, before camera_follow.
void director_choose_shot(CameraRig *rig, const World *world, float race_s);
// What to show in place of the rig's own `camera`, which it becomes when the fly-over has landed.
Camera director_fly_over(Camera camera, const World *world, const Entity *entity, float race_s);
