#include "level/court/piece.h"

#include "level/city/polygon.h"

// Corners by their bits: 1 is forward, 2 left and 4 up. A face with three ends in -1.
static const int8_t box[][4] = {{4, 5, 7, 6}, {0, 1, 5, 4}, {1, 3, 7, 5},
                                {3, 2, 6, 7}, {2, 0, 4, 6}, {2, 3, 1, 0}};
static const int8_t wedge[][4] = {{2, 0, 5, 7}, {0, 1, 5, -1}, {1, 3, 7, 5}, {3, 2, 7, -1}, {2, 3, 1, 0}};

static vec3s corner_of(const Piece *piece, int bits) {
    vec3s local =
        glms_vec3_mul(piece->half_size_m, v3(bits & 1 ? 1 : -1, bits & 2 ? 1 : -1, bits & 4 ? 1 : -1));
    vec2s at =
        v2_along(v2_along(v3_xy(piece->centre), piece->facing, local.x), v2_left(piece->facing), local.y);
    return v3(at.x, at.y, piece->centre.z + local.z);
}

int piece_faces(const Piece *piece, PieceFace faces[PIECE_MAX_FACES]) {
    bool ramp = piece->kind == PIECE_RAMP;
    int count = ramp ? COUNT_OF(wedge) : COUNT_OF(box);
    for (int i = 0; i < count; i++) {
        const int8_t *bits = ramp ? wedge[i] : box[i];
        faces[i] = (PieceFace){.count = bits[3] < 0 ? 3 : 4};
        for (int j = 0; j < faces[i].count; j++) {
            faces[i].corners[j] = corner_of(piece, bits[j]);
        }
    }
    return count;
}

vec3s piece_reach_m(const Piece *piece) {
    vec3s half = piece->half_size_m;
    float along = fabsf(piece->facing.x), across = fabsf(piece->facing.y);
    return v3(along * half.x + across * half.y, across * half.x + along * half.y, half.z);
}

float piece_depth_m(const Piece *piece, vec3s point) {
    vec3s offset = glms_vec3_sub(point, piece->centre), half = piece->half_size_m;
    float x = glms_vec2_dot(v3_xy(offset), piece->facing), y = glms_vec2_cross(piece->facing, v3_xy(offset));
    float depth_m = glm_min(glm_min(half.x - fabsf(x), half.y - fabsf(y)), half.z - fabsf(offset.z));
    if (piece->kind == PIECE_RAMP) {
        return glm_min(depth_m, (x * half.z - offset.z * half.x) / sqrtf(square(half.x) + square(half.z)));
    }
    return depth_m;
}
