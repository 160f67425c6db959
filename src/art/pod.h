// A hover pod, in parts that are tinted and lit separately. Its origin is its centre.
#pragma once

#include "core/arena.h"
#include "core/mesh.h"
#include "level/frequency.h"

typedef enum {
    POD_PART_HULL,   // tinted by its paint
    POD_PART_BANDS,  // by its frequency
    POD_PART_TURRET, // pitches about the origin; its coils are tinted by their heat
    POD_PART_HALO,   // the two teams' marks
    POD_PART_HORNS,
    POD_PART_SHIELD,
    // What its pilot sees of the laser, with the muzzle at the origin.
    POD_PART_GUN,
    POD_PART_GUN_BANDS,
    POD_PART_GUN_COILS,
    // From the origin to x = 1, with a radius of 1. The second starts from nearly a point.
    POD_PART_BEAM,
    POD_PART_TAPERED_BEAM,
    POD_PART_SYMBOLS, // the first of them, by Frequency
    POD_PART_COUNT = POD_PART_SYMBOLS + FREQUENCY_COUNT
} PodPart;

#define POD_MUZZLE_M 1.12f
// The left one's mouth.
#define POD_NOZZLE_M v3(-0.82f, 0.33f, -0.25f)

Mesh pod_mesh(PodPart part, Arena *arena);
