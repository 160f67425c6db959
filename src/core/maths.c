#include "core/maths.h"

static const double pi = 3.14159265358979323846;

static double sine(double angle) {
    double x = angle - 2 * pi * floor(angle / (2 * pi) + 0.5);
    if (fabs(x) > pi / 2) {
        x = copysign(pi, x) - x;
    }
    // Taylor's series to x^13, nested.
    static const double ratios[] = {1.0 / 156, 1.0 / 110, 1.0 / 72, 1.0 / 42, 1.0 / 20, 1.0 / 6};
    double sum = 1;
    for (int i = 0; i < COUNT_OF(ratios); i++) {
        sum = 1 - x * x * ratios[i] * sum;
    }
    return x * sum;
}

float portable_sin(float angle) {
    return (float)sine(angle);
}

float portable_cos(float angle) {
    return (float)sine(angle + pi / 2);
}

// For 0 to 1. Halving the angle brings the argument under 0.42, where the series converges quickly.
static double arc_tangent(double ratio) {
    static const double terms[] = {1.0 / 15, 1.0 / 13, 1.0 / 11, 1.0 / 9, 1.0 / 7, 1.0 / 5, 1.0 / 3, 1};
    double x = ratio / (1 + sqrt(1 + ratio * ratio));
    double sum = 0;
    for (int i = 0; i < COUNT_OF(terms); i++) {
        sum = terms[i] - x * x * sum;
    }
    return 2 * x * sum;
}

float portable_atan2(float y, float x) {
    double across = fabsf(y);
    double along = fabsf(x);
    if (across == 0 && along == 0) {
        return 0;
    }
    double angle = across <= along ? arc_tangent(across / along) : pi / 2 - arc_tangent(along / across);
    return (float)copysign(x < 0 ? pi - angle : angle, y);
}

Axes axes_of(versors orientation) {
    float x = orientation.x;
    float y = orientation.y;
    float z = orientation.z;
    float w = orientation.w;
    float s = 2 / (x * x + y * y + z * z + w * w);
    return (Axes){
        .forward = v3(1 - s * (y * y + z * z), s * (x * y + w * z), s * (x * z - w * y)),
        .left = v3(s * (x * y - w * z), 1 - s * (x * x + z * z), s * (y * z + w * x)),
        .up = v3(s * (x * z + w * y), s * (y * z - w * x), 1 - s * (x * x + y * y)),
    };
}

versors orientation_facing(vec3s forward, vec3s up) {
    mat3s basis;
    basis.col[0] = glms_vec3_normalize(forward);
    basis.col[1] = glms_vec3_normalize(glms_vec3_cross(up, forward));
    basis.col[2] = glms_vec3_cross(basis.col[0], basis.col[1]);
    versors orientation;
    glm_mat3_quat(basis.raw, orientation.raw);
    return orientation;
}

versors orientation_blend(versors from, versors to, float t) {
    versors blend;
    glm_quat_nlerp(from.raw, to.raw, t, blend.raw);
    return blend;
}
