#include "level/court/hull.h"

enum { MAX_TRIANGLES = 32768 };
// Coordinates are rounded to this, so that pieces that touch agree about where.
static const float steps_per_m = 200;

typedef struct {
    vec3s low, high;
} Box;

typedef struct {
    Box boxes[COURT_MAX_PIECES];
    int box_count;
    vec3s vertices[2 * MAX_TRIANGLES];
    int32_t indices[3 * MAX_TRIANGLES];
    int vertex_count, triangle_count;
} Hull;

// What is left of a face, and the first box that may still cover some of it.
typedef struct {
    Box flat;
    int next;
} Scrap;

static vec3s rounded(vec3s point) {
    return glms_vec3_divs(
        v3(roundf(point.x * steps_per_m), roundf(point.y * steps_per_m), roundf(point.z * steps_per_m)),
        steps_per_m);
}

static void add_polygon(Hull *hull, const vec3s *corners, int count) {
    assert(hull->triangle_count + count <= MAX_TRIANGLES && hull->vertex_count + count <= 2 * MAX_TRIANGLES);
    for (int i = 0; i < count; i++) {
        hull->vertices[hull->vertex_count + i] = rounded(corners[i]);
    }
    for (int i = 2; i < count; i++) {
        int32_t *triangle = &hull->indices[3 * (size_t)hull->triangle_count++];
        triangle[0] = hull->vertex_count;
        triangle[1] = hull->vertex_count + i - 1;
        triangle[2] = hull->vertex_count + i;
    }
    hull->vertex_count += count;
}

static void add_flat(Hull *hull, Box flat, int axis, bool upper) {
    int first = (axis + (upper ? 1 : 2)) % 3, second = 3 - axis - first;
    vec3s corners[] = {flat.low, flat.low, flat.high, flat.low};
    corners[1].raw[first] = flat.high.raw[first];
    corners[3].raw[second] = flat.high.raw[second];
    add_polygon(hull, corners, COUNT_OF(corners));
}

static bool covers(const Box *box, const Box *flat, int axis, bool upper) {
    bool touches = (upper ? box->low : box->high).raw[axis] == flat->low.raw[axis];
    for (int i = 1; touches && i < 3; i++) {
        int along = (axis + i) % 3;
        touches = box->low.raw[along] < flat->high.raw[along] && box->high.raw[along] > flat->low.raw[along];
    }
    return touches;
}

static void add_face(Hull *hull, Box flat, int axis, bool upper) {
    Scrap scraps[3 * COURT_MAX_PIECES + 1];
    flat.low.raw[axis] = flat.high.raw[axis] = (upper ? flat.high : flat.low).raw[axis];
    scraps[0] = (Scrap){flat, 0};
    for (int count = 1; count > 0;) {
        Scrap scrap = scraps[--count];
        while (scrap.next < hull->box_count && !covers(&hull->boxes[scrap.next], &scrap.flat, axis, upper)) {
            scrap.next++;
        }
        if (scrap.next == hull->box_count) {
            add_flat(hull, scrap.flat, axis, upper);
            continue;
        }
        const Box *box = &hull->boxes[scrap.next++];
        for (int i = 1; i < 3; i++) {
            int along = (axis + i) % 3;
            if (box->low.raw[along] > scrap.flat.low.raw[along]) {
                scraps[count] = scrap;
                scraps[count++].flat.high.raw[along] = scrap.flat.low.raw[along] = box->low.raw[along];
            }
            if (box->high.raw[along] < scrap.flat.high.raw[along]) {
                scraps[count] = scrap;
                scraps[count++].flat.low.raw[along] = scrap.flat.high.raw[along] = box->high.raw[along];
            }
        }
    }
}

static void add_piece(Hull *hull, const Piece *piece) {
    if (piece->kind != PIECE_RAMP && (piece->facing.x == 0 || piece->facing.y == 0)) {
        vec3s reach = piece_reach_m(piece);
        hull->boxes[hull->box_count++] =
            (Box){rounded(glms_vec3_sub(piece->centre, reach)), rounded(glms_vec3_add(piece->centre, reach))};
        return;
    }
    PieceFace faces[PIECE_MAX_FACES];
    int count = piece_faces(piece, faces);
    for (int i = 0; i < count; i++) {
        add_polygon(hull, faces[i].corners, faces[i].count);
    }
}

CourtMesh hull_of(const Court *court, Frequency frequency, Arena *arena) {
    Arena scratch = {0};
    Hull *hull = ARENA_NEW(&scratch, Hull);
    for (const Piece *piece = court->pieces; piece < court->pieces + court->piece_count; piece++) {
        if (piece->frequency == frequency) {
            add_piece(hull, piece);
        }
    }
    for (int i = 0; i < PIECE_MAX_FACES * hull->box_count; i++) {
        add_face(hull, hull->boxes[i / PIECE_MAX_FACES], i % 3, i % 2);
    }
    vec3s *vertices = ARENA_ARRAY(arena, vec3s, hull->vertex_count);
    int32_t *indices = ARENA_ARRAY(arena, int32_t, 3 * hull->triangle_count);
    for (int i = 0; i < hull->vertex_count; i++) {
        vertices[i] = hull->vertices[i];
    }
    for (int i = 0; i < 3 * hull->triangle_count; i++) {
        indices[i] = hull->indices[i];
    }
    CourtMesh mesh = {vertices, indices, hull->vertex_count, .triangle_count = hull->triangle_count};
    arena_free(&scratch);
    return mesh;
}
