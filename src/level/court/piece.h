// The convex parts of a court.
#pragma once

#include "core/maths.h"
#include "level/frequency.h"

typedef enum { PIECE_FLOOR, PIECE_WALL, PIECE_RAMP, PIECE_KIND_COUNT } PieceKind;

// What it looks like, and nothing more.
typedef enum { BUILD_PANELS, BUILD_CRATE, BUILD_CONTAINER, BUILD_STEEL, BUILD_CONCRETE, BUILD_COUNT } Build;

// A box or, for a ramp, the wedge that rises along the box's own x.
typedef struct {
    PieceKind kind;
    Frequency frequency;
    vec3s centre, half_size_m;
    vec2s facing; // a unit vector: its own x axis
    Build build;
} Piece;

enum { PIECE_MAX_FACES = 6 };

// Anticlockwise from outside. A rectangle starts along its lower edge, and so does a ramp's side.
typedef struct {
    vec3s corners[4];
    int count;
} PieceFace;

// Returns how many. The first is its top.
int piece_faces(const Piece *piece, PieceFace faces[PIECE_MAX_FACES]);
// From its centre, along the world's axes.
vec3s piece_reach_m(const Piece *piece);
// To the nearest face's plane; negative outside.
float piece_depth_m(const Piece *piece, vec3s point);
