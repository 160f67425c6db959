// A graph of how long the last frames took, with what the latest one drew.
#pragma once

#include "render/renderer.h"
#include "ui/painter.h"

enum { METER_FRAMES = 120 };

// Zero has seen no frames.
typedef struct {
    float frames_ms[METER_FRAMES];
    int count, next;
} Meter;

void meter_record(Meter *meter, float frame_s);
float meter_mean_ms(const Meter *meter);
void meter_draw(const Meter *meter, Painter *painter, RenderStats stats);
