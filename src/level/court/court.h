// A tag arena. It is called a court because an Arena is memory.
#pragma once

#include "level/frequency.h"
#include "level/level.h"

enum { COURT_MAX_PIECES = 768, COURT_MAX_SPAWNS = 64 };

typedef enum { PIECE_FLOOR, PIECE_WALL, PIECE_RAMP, PIECE_KIND_COUNT } PieceKind;

// A box or, for a ramp, the wedge that rises along the box's own x.
typedef struct {
    PieceKind kind;
    Frequency frequency;
    vec3s centre, half_size_m;
    vec2s facing; // a unit vector: its own x axis
} Piece;

// Triangles that face outwards, anticlockwise.
typedef struct {
    const vec3s *vertices;
    const int32_t *indices;
    int vertex_count, triangle_count;
    bool ordered; // as a search tree: see ModelSolid
} CourtMesh;

// The simulation and the bots know a court only by its meshes, its spawn points and its bounds.
typedef struct Court {
    CourtMesh meshes[FREQUENCY_COUNT];
    Pose spawns[COURT_MAX_SPAWNS]; // on white floor
    int spawn_count;
    vec3s low, high; // whatever leaves these has fallen out
    Piece pieces[COURT_MAX_PIECES];
    int piece_count;
} Court;

// The description of a seed's arena.
void court_generate(Track *track, uint32_t seed, Theme theme);
// Gives an arena's description its points: a road that nobody sees, so that every level has one.
void court_trace(Track *track);
// For level_build, once the level has its road: the court, and flat terrain well below it.
void court_furnish(Level *level);
