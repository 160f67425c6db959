#include "compiler/source.h"

enum { PROBES_ACROSS = 6, PROBES = PROBES_ACROSS * PROBES_ACROSS };
static const float same_floor_m = 0.5f;

static Box box_of_wheel(const Source *source, int wheel) {
    Box box = box_empty();
    for (const Face *face = source->faces; face < source->faces + source->face_count; face++) {
        for (int corner = 0; corner < 3 && face->wheel == wheel; corner++) {
            box_add(&box, face_corner(source, face, corner));
        }
    }
    return box;
}

// Which wheel is which goes by where it is, so names need no convention for left and front.
static void sort_wheels(Source *source, vec3s middle) {
    for (Face *face = source->faces; face < source->faces + source->face_count; face++) {
        if (face->wheel != MODEL_NONE) {
            face->wheel = 2 * (face->centre.x < middle.x) + (face->centre.y < middle.y);
        }
    }
    for (int wheel = 0; wheel < MODEL_WHEELS; wheel++) {
        Box box = box_of_wheel(source, wheel);
        if (box.low.z <= box.high.z) {
            source->header.wheels[wheel] = (ModelWheel){box_centre(box), (box.high.z - box.low.z) / 2};
        }
    }
}

// The height of a face above a point, or -INFINITY if it is not there.
static float height_at(const Source *source, const Face *face, vec2s at) {
    float weights[3], sum = 0, height = 0;
    for (int i = 0; i < 3; i++) {
        weights[i] = glms_vec2_cross(glms_vec2_sub(v3_xy(face_corner(source, face, (i + 1) % 3)), at),
                                     glms_vec2_sub(v3_xy(face_corner(source, face, (i + 2) % 3)), at));
        sum += weights[i];
        height += weights[i] * face_corner(source, face, i).z;
    }
    return weights[0] >= 0 && weights[1] >= 0 && weights[2] >= 0 && sum > 0 ? height / sum : -INFINITY;
}

static float white_top_at(const Source *source, vec2s at) {
    float top = -INFINITY;
    for (const Face *face = source->faces; face < source->faces + source->face_count; face++) {
        top = source->looks[face->look].frequency == 0 ? fmaxf(top, height_at(source, face, at)) : top;
    }
    return top;
}

static int count_level_with(const vec3s probes[PROBES], float height) {
    int count = 0;
    for (int i = 0; i < PROBES; i++) {
        count += fabsf(probes[i].z - height) < same_floor_m;
    }
    return count;
}

// For an arena that marks none: a grid of them on its most common white floor, or else one on top of it all.
static void scatter_spawns(Source *source, Box box) {
    vec3s probes[PROBES];
    for (int i = 0; i < PROBES; i++) {
        int column = i % PROBES_ACROSS, row = i / PROBES_ACROSS;
        vec2s at = v2(lerp(box.low.x, box.high.x, (column + 0.5f) / PROBES_ACROSS),
                      lerp(box.low.y, box.high.y, (row + 0.5f) / PROBES_ACROSS));
        probes[i] = v3(at.x, at.y, white_top_at(source, at));
    }
    float floor_m = probes[0].z;
    for (int i = 1; i < PROBES; i++) {
        floor_m =
            count_level_with(probes, probes[i].z) > count_level_with(probes, floor_m) ? probes[i].z : floor_m;
    }
    for (int i = 0; i < PROBES; i++) {
        if (fabsf(probes[i].z - floor_m) < same_floor_m) {
            source->spawns[source->spawn_count++].position = probes[i];
        }
    }
    if (source->spawn_count == 0) {
        source->spawns[source->spawn_count++].position = v3(box_centre(box).x, box_centre(box).y, box.high.z);
    }
    log_line("%s: no object is named spawn, so spawn points were guessed", source->desc->path);
}

void arrange_source(Source *source) {
    Box box = box_of_wheel(source, MODEL_NONE), wheels = box_of_wheel(source, 0);
    if (wheels.low.z <= wheels.high.z) {
        sort_wheels(source, box_centre(wheels));
        box_add(&box, wheels.low);
        box_add(&box, wheels.high);
    }
    if (source->header.kind == MODEL_CAR) {
        source->spawn_count = 0;
    } else if (source->spawn_count == 0) {
        scatter_spawns(source, box);
    }
    vec2s middle = v3_xy(box_centre(box));
    for (ModelSpawn *spawn = source->spawns; spawn < source->spawns + source->spawn_count; spawn++) {
        vec2s inwards = glms_vec2_sub(middle, v3_xy(spawn->position));
        spawn->facing = glms_vec2_norm(inwards) > 1 ? glms_vec2_normalize(inwards) : v2(1, 0);
        box_add(&box, spawn->position);
    }
    source->header.low = box.low;
    source->header.high = box.high;
}
