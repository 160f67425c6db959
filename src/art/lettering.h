// Sign-writing: capitals, digits, spaces and ampersands, as flat strokes.
#pragma once

#include "art/builder.h"

// Centred on the origin of the builder's space, to be read by someone who looks along its x axis.
void lettering_add(Builder *builder, const char *text, float height_m);
// In heights of a letter.
float lettering_width(const char *text);
