// An arena of any size, as an OBJ: rolling ground, 200 m square, with a red stripe.
#pragma once

#include "core/maths.h"

#include <stdio.h>

// It has 2 * cells * cells triangles, with normals and texture coordinates as a modelling program writes
// them.
static inline bool hills_write(const char *path, int cells) {
    FILE *file = fopen(path, "w");
    if (!file) {
        return false;
    }
    int side = cells + 1;
    for (int i = 0; i < side * side; i++) {
        int column = i % side, row = i / side;
        float x = 200.0f * column / cells - 100, z = 200.0f * row / cells - 100;
        vec3s normal =
            glms_vec3_normalize(v3(-cosf(x / 9) * sinf(z / 9) / 9, 1, -sinf(x / 9) * cosf(z / 9) / 9));
        fprintf(file, "v %f %f %f\nvt %f %f\nvn %.4f %.4f %.4f\n", x, sinf(x / 9) * sinf(z / 9), z, x / 4,
                z / 4, normal.x, normal.y, normal.z);
    }
    for (int row = 0; row < cells; row++) {
        fprintf(file, "usemtl %s\n", row == cells / 2 ? "red" : "ground");
        for (int a = row * side + 1; a <= row * side + cells; a++) {
            const int corners[] = {a, a + side, a + 1, a + 1, a + side, a + side + 1};
            for (int i = 0; i < COUNT_OF(corners); i++) {
                fprintf(file, "%s %d/%d/%d%s", i % 3 == 0 ? "f" : "", corners[i], corners[i], corners[i],
                        i % 3 == 2 ? "\n" : "");
            }
        }
    }
    for (int i = 0; i < 8; i++) {
        int x = 20 * i - 70;
        fprintf(file, "o spawn_%d\nv %d 1 20\nv %d 1 20\nv %d 1 21\nf -3 -2 -1\n", i, x, x + 1, x);
    }
    return fclose(file) == 0;
}
