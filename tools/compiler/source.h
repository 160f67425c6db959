// A model on its way through the compiler. import.c reads it, with materials.c and files.c; arrange.c finds
// its bounds, wheels and spawn points; pack.c writes it, in the order that split.c gives.
#pragma once

#include "compiler/compiler.h"

struct aiScene;

typedef struct {
    char reference[PATH_SIZE]; // as its materials name it
    int width, height;
    Colour *texels;
    bool has_gloss;
} Skin;

typedef struct {
    Vertex vertex; // its colour, gloss, glow and tint
    int skin;
    uint32_t frequency;
    ModelFinish finish;
} Look;

typedef struct {
    uint32_t corners[3];
    vec3s centre;
    int look;
    int wheel;
} Face;

typedef struct {
    Arena *arena;
    const CompileDesc *desc;
    ModelHeader header; // all but its spans, size and hash
    Skin skins[MODEL_MAX_SKINS];
    int skin_count;
    Look *looks;
    int look_count;
    Vertex *vertices;
    int vertex_count;
    Face *faces;
    int face_count;
    ModelSpawn spawns[MODEL_MAX_SPAWNS];
    int spawn_count;
} Source;

// Whether one of the words of a name is `word`, in any letter case. "RedWall.001" has red and wall.
bool name_has_word(const char *name, const char *word);

// Leaves a wheel's faces with any wheel but MODEL_NONE, and the spawn points facing nowhere.
bool import_source(Source *source, Error *error);
bool import_materials(Source *source, const struct aiScene *scene, Error *error);
void arrange_source(Source *source);
bool pack_source(Source *source, FileBytes *out, Error *error);

typedef struct {
    vec3s low, high;
} Box;

static inline Box box_empty(void) {
    return (Box){v3(INFINITY, INFINITY, INFINITY), v3(-INFINITY, -INFINITY, -INFINITY)};
}

static inline void box_add(Box *box, vec3s point) {
    *box = (Box){glms_vec3_minv(box->low, point), glms_vec3_maxv(box->high, point)};
}

static inline vec3s box_centre(Box box) {
    return glms_vec3_center(box.low, box.high);
}

static inline vec3s face_corner(const Source *source, const Face *face, int corner) {
    return source->vertices[face->corners[corner]].position;
}

// Round their centres.
Box faces_box(const Face *faces, int count);
// Moves the count / 2 that lie least far along their box's longest side to the front.
void faces_halve(Face *faces, int count);
// Halves them, and the halves, to the end.
void faces_order(Face *faces, int count);
