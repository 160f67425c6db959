// A tag arena. It is called a court because an Arena is memory.
#pragma once

#include "level/court/piece.h"
#include "level/level.h"

enum { COURT_MAX_PIECES = 1536, COURT_MAX_SPAWNS = 64 };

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
// Of a court that is made of pieces; a compiled one is named by its track.
uint64_t court_hash(uint64_t hash, const Court *court);

#define COURT_OUTER_WALL_M 2.5f

// For those who lay a court out. No piece may overlap another.
void court_add(Court *court, Piece piece);
void court_add_box(Court *court, Piece piece, vec3s low, vec3s high);
void court_add_spawn(Court *court, vec3s floor, vec2s facing);
// Last of all: walls it in, outside a rectangle about the origin, and sets its bounds.
void court_enclose(Court *court, vec2s half_size_m, float height_m, Build build);
