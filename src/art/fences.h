// What a barrier looks like, in the level's own space.
#pragma once

#include "art/builder.h"
#include "art/theme_art.h"
#include "level/level.h"

typedef enum { FENCE_STEEL, FENCE_LOGS, FENCE_WALL, FENCE_HEDGE } FenceStyle;

typedef struct {
    const Barrier *barrier;
    FenceStyle style;
    const ThemeArt *art;
} Fence;

// Of a level's `index`th barrier.
FenceStyle fence_style(Theme theme, int index);
float fence_post_spacing_m(FenceStyle style);
void fence_add_segment(Builder *builder, const Fence *fence, int segment);
// `along` runs from 0 to 1 over the segment.
void fence_add_post(Builder *builder, const Fence *fence, int segment, float along);
