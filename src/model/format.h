// A compiled model (.nsm) as it lies in its file, and so in memory. It is little-endian and has no padding.
//
// The header comes first. Then come the spawns, the skins, the chunks, each skin's texels, each chunk's
// vertices and indices, and each solid's points and indices, in that order and without overlap.
#pragma once

#include "core/mesh.h"
#include "model/model_hash.h"

#define MODEL_MAGIC "NSMODEL\n"
#define MODEL_ENDING ".nsm"
#define MODEL_FURTHEST_M 1000.0f
#define MODEL_FURTHEST_UV 65536.0f

enum {
    MODEL_VERSION = 1,
    MODEL_MAX_BYTES = 128 << 20,
    MODEL_MAX_TRIANGLES = 1000000,
    MODEL_MAX_CHUNKS = 4096,
    MODEL_MAX_SKINS = 64,
    MODEL_MAX_SKIN_SIDE = 2048,
    MODEL_MAX_SPAWNS = 64,
    MODEL_FREQUENCIES = 6, // as level/frequency.h numbers them
    MODEL_WHEELS = 4,      // front left, front right, rear left, rear right
    MODEL_NAME_SIZE = 64,
    MODEL_NONE = -1,
};

typedef enum { MODEL_ARENA, MODEL_CAR, MODEL_KIND_COUNT } ModelKind;
typedef enum { MODEL_FINISH_PLAIN, MODEL_FINISH_PAINT, MODEL_FINISH_GLASS, MODEL_FINISH_COUNT } ModelFinish;

// An array: where it begins in the file, at a multiple of 4, and how many items it has.
typedef struct {
    uint32_t offset, count;
} ModelSpan;

typedef struct {
    vec3s position;
    vec2s facing; // a unit vector
} ModelSpawn;

// A texture: sRGB with gloss in alpha, the top row first.
typedef struct {
    uint32_t width, height;
    ModelSpan texels; // Colour
} ModelSkin;

// Triangles that lie near each other and look alike: what is culled, sorted and drawn as one.
typedef struct {
    ModelSpan vertices; // Vertex
    ModelSpan indices;  // uint32_t
    int32_t skin;       // or MODEL_NONE
    int32_t wheel;      // or MODEL_NONE; a wheel's vertices are measured from its hub
    uint32_t frequency;
    uint32_t finish;
} ModelChunk;

// What collides at one frequency. The order of the triangles is their search tree: its first branch has the
// first half of them, rounded down, and so on within each half.
typedef struct {
    ModelSpan points;  // vec3s
    ModelSpan indices; // int32_t
} ModelSolid;

typedef struct {
    vec3s hub;
    float radius_m; // 0 if there is none
} ModelWheel;

typedef struct {
    char magic[8];
    uint32_t version;
    ModelHash hash; // of all that follows it
    uint32_t size;  // of the file
    uint32_t kind;
    char name[MODEL_NAME_SIZE];
    vec3s low, high; // hold everything
    ModelWheel wheels[MODEL_WHEELS];
    ModelSpan spawns, skins, chunks;
    ModelSolid solids[MODEL_FREQUENCIES];
} ModelHeader;

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "models are used in place");
static_assert(sizeof(ModelHeader) == 308 && sizeof(Vertex) == 44, "a new layout needs a new MODEL_VERSION");
