// What stands in a city's streets and hangs over them.
#pragma once

#include "art/builder.h"
#include "art/city/parcels.h"

typedef enum {
    FURNITURE_STREET_LAMP,
    FURNITURE_SIGNAL,
    FURNITURE_PARK_LAMP,
    FURNITURE_PALM,
    FURNITURE_FESTOON,
    FURNITURE_LENS,
    FURNITURE_COUNT
} Furniture;

// Where each shines from.
extern const vec3s furniture_lights[FURNITURE_COUNT];

// It stands on its origin and faces along x. A festoon hangs across an alley, along x too.
Mesh furniture_build(Furniture furniture, const ThemeArt *art, Arena *arena);
void furniture_add_ramp(Builder *builder, const City *city, const Ramp *ramp);
// The wall, boards, catch fence and chevrons between two points of a street circuit's barrier.
void furniture_add_barrier(Builder *bold, Builder *fine, const Parcels *parcels, const Barrier *barrier,
                           int from, int to);

static inline Brush brush_of(uint32_t hex, uint8_t glow) {
    return (Brush){.colour = colour_from_hex(hex), .gloss = 60, .glow = glow};
}
