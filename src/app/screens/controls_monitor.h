// Live bars that show what the devices are doing.
#pragma once

#include "platform/rebind.h"
#include "ui/style.h"

// What the car would get from a device, and from the pedals that go with it, over each axis as it comes.
void controls_draw_monitor(Painter *painter, Rect rect, const Devices *devices, int device);
// Under a dialog: the axis that calibration has found.
void controls_draw_stroke(Painter *painter, const Devices *devices, Stroke stroke);
