#include "compiler/source.h"

enum { DEEPEST = 32 };

Box faces_box(const Face *faces, int count) {
    Box box = box_empty();
    for (int i = 0; i < count; i++) {
        box_add(&box, faces[i].centre);
    }
    return box;
}

static int longest_axis(Box box) {
    vec3s size = glms_vec3_sub(box.high, box.low);
    int axis = size.y > size.x;
    return size.z > size.raw[axis] ? 2 : axis;
}

// Hoare's selection.
void faces_halve(Face *faces, int count) {
    int axis = longest_axis(faces_box(faces, count)), middle = count / 2;
    for (int first = 0, last = count - 1; first < last;) {
        float pivot = faces[middle].centre.raw[axis];
        int up = first, down = last;
        while (up <= down) {
            while (faces[up].centre.raw[axis] < pivot) {
                up++;
            }
            while (faces[down].centre.raw[axis] > pivot) {
                down--;
            }
            if (up <= down) {
                Face kept = faces[up];
                faces[up++] = faces[down];
                faces[down--] = kept;
            }
        }
        first = down < middle ? up : first;
        last = middle < up ? down : last;
    }
}

void faces_order(Face *faces, int count) {
    int waiting[DEEPEST] = {count};
    for (int depth = 1; depth > 0;) {
        int size = waiting[--depth];
        if (size <= 2) {
            faces += size;
            continue;
        }
        faces_halve(faces, size);
        waiting[depth++] = size - size / 2;
        waiting[depth++] = size / 2;
    }
}
