#include "view/hud/guide.h"

#include "ui/palette.h"
#include "ui/style.h"
#include "view/marker_look.h"

#define TURNING_M 50.0f
// The arrow points at the place on the route that is this far ahead, and further by this many seconds.
#define LOOK_AHEAD_M 24.0f
#define LOOK_AHEAD_S 0.9f
#define FOLLOW_S 0.12f
#define ZOOM_S 1.2f
#define SLOW_MAP_M 190.0f
#define FAST_MAP_M 290.0f
#define FAST_MPS 35.0f
#define DRIVER_BEHIND 0.3f // the map's centre, as a share of its radius

#define ARROW_SIZE 52.0f
#define ARROW_TILT_RAD 0.68f // of the eye above its plane
#define ARROW_EYE 4.5f       // the distance, in its own half lengths

static void find_route(Guide *guide, const City *city, vec2s at, vec2s heading) {
    vec2s goal = v3_xy(guide->goal.position);
    StreetPlace from = routes_locate(city, at), to = routes_locate(city, goal);
    Way way = routes_find(city, from, to, heading, TURNING_M);
    guide->route_m[0] = street_point(city, &city->streets[from.street], from.along_m, 0);
    for (int i = 0; i < way.count; i++) {
        guide->route_m[1 + i] = city->junctions[way.junctions[i]].at;
    }
    guide->route_m[1 + way.count] = street_point(city, &city->streets[to.street], to.along_m, 0);
    guide->route_count = way.count + 2;
    guide->left_m = way.length_m;
}

static vec2s point_ahead(const Guide *guide, float ahead_m) {
    for (const vec2s *point = guide->route_m; point < guide->route_m + guide->route_count - 1; point++) {
        float length_m = glms_vec2_distance(point[0], point[1]);
        if (ahead_m < length_m) {
            return glms_vec2_lerp(point[0], point[1], ahead_m / length_m);
        }
        ahead_m -= length_m;
    }
    return v3_xy(guide->goal.position);
}

static float turn_towards(float angle_rad, vec2s direction, float share) {
    return angle_rad + share * wrap_around(atan2f(direction.y, direction.x) - angle_rad, TAU);
}

void guide_follow(Guide *guide, const City *city, const Body *body, Marker goal, float dt_s) {
    bool fresh = guide->map_radius_m == 0;
    float share = fresh ? 1 : 1 - expf(-dt_s / FOLLOW_S), speed_mps = glms_vec3_norm(body->velocity);
    vec2s at = v3_xy(body->position), heading = v3_xy(axes_of(body->orientation).forward);
    guide->heading_rad = turn_towards(guide->heading_rad, heading, share);
    guide->map_radius_m =
        lerp(guide->map_radius_m, lerp(SLOW_MAP_M, FAST_MAP_M, ramp(0, FAST_MPS, speed_mps)),
             fresh ? 1 : 1 - expf(-dt_s / ZOOM_S));
    guide->goal = goal;
    guide->route_count = 0;
    if (goal.kind != MARKER_NONE) {
        find_route(guide, city, at, heading);
        vec2s ahead = point_ahead(guide, LOOK_AHEAD_M + LOOK_AHEAD_S * speed_mps);
        guide->arrow_rad = turn_towards(guide->arrow_rad, glms_vec2_sub(ahead, at), share);
    }
}

// The arrow's own axes are x to its tip, y to its left and z up. It is seen from behind the driver.
typedef struct {
    Painter *painter;
    vec2s centre, pointing;
    Colour colour;
} Arrow;

static vec3s arrow_turned(const Arrow *arrow, vec3s point) {
    vec2s level = v2_along(glms_vec2_scale(arrow->pointing, point.x), v2_left(arrow->pointing), point.y);
    return v3(level.x, level.y, point.z);
}

static vec2s arrow_project(const Arrow *arrow, vec3s point) {
    vec3s at = arrow_turned(arrow, point);
    float sine = sinf(ARROW_TILT_RAD), cosine = cosf(ARROW_TILT_RAD);
    float scale = ARROW_SIZE * ARROW_EYE / (ARROW_EYE + at.x * cosine - at.z * sine);
    return v2(arrow->centre.x - at.y * scale, arrow->centre.y - (at.x * sine + at.z * cosine) * scale);
}

// Anticlockwise from the front. One that faces away is left out.
static void draw_facet(const Arrow *arrow, const vec3s *corners, int count) {
    vec2s points[4];
    for (int i = 0; i < count; i++) {
        points[i] = arrow_project(arrow, corners[count - 1 - i]);
    }
    if (glms_vec2_cross(glms_vec2_sub(points[1], points[0]), glms_vec2_sub(points[2], points[0])) <= 0) {
        return;
    }
    vec3s normal = glms_vec3_normalize(
        glms_vec3_cross(glms_vec3_sub(corners[1], corners[0]), glms_vec3_sub(corners[2], corners[0])));
    float light = glms_vec3_dot(arrow_turned(arrow, normal), v3(-0.1f, 0.6f, 0.79f));
    Colour colour = colour_mix(COLOUR_NIGHT, arrow->colour, lerp(0.42f, 1, ramp(-0.2f, 0.8f, light)));
    colour = colour_mix(colour, COLOUR_TEXT, 0.45f * ramp(0.8f, 1, light));
    painter_polygon(arrow->painter, points, count, colour);
    painter_line(arrow->painter, points, count, true, 0.8f, colour); // closes the seams
}

static void draw_walls(const Arrow *arrow, const vec2s *outline, int count, float depth) {
    for (int i = 0; i < count; i++) {
        vec2s from = outline[i], to = outline[(i + 1) % count];
        draw_facet(arrow,
                   (vec3s[]){v3(from.x, from.y, -depth), v3(to.x, to.y, -depth), v3(to.x, to.y, 0),
                             v3(from.x, from.y, 0)},
                   4);
    }
}

static void draw_edging(const Arrow *arrow, const vec2s *outline, int count, float z) {
    for (int i = 0; i < count; i++) {
        vec2s from = outline[i], to = outline[(i + 1) % count];
        const vec2s ends[] = {arrow_project(arrow, v3(from.x, from.y, z)),
                              arrow_project(arrow, v3(to.x, to.y, z))};
        painter_line(arrow->painter, ends, 2, false, 5, COLOUR_NIGHT);
        painter_disc(arrow->painter, ends[0], 2.5f, COLOUR_NIGHT);
    }
}

// A slab with a ridge along it, like a compass needle.
void guide_draw_arrow(const Guide *guide, Painter *painter, vec2s centre) {
    if (guide->route_count == 0) {
        return;
    }
    const float neck = 0.05f, barb = 0.85f, shaft = 0.34f, depth = 0.24f, ridge = 0.17f;
    const vec2s outline[] = {v2(1.1f, 0),        v2(neck, barb),   v2(neck, shaft), v2(-0.85f, shaft),
                             v2(-0.85f, -shaft), v2(neck, -shaft), v2(neck, -barb)};
    const vec2s head[] = {outline[0], outline[1], outline[6]};
    float turn_rad = guide->arrow_rad - guide->heading_rad;
    Arrow arrow = {painter, centre, v2(cosf(turn_rad), sinf(turn_rad)),
                   marker_colour(painter->taste, guide->goal.kind)};
    for (int layer = 0; layer <= 4; layer++) {
        draw_edging(&arrow, outline, COUNT_OF(outline), -depth * layer / 4);
    }
    draw_walls(&arrow, head, COUNT_OF(head), depth);
    // Pointing at the eye, the head hides part of the shaft.
    draw_walls(&arrow, outline + 2, 4, depth);
    if (arrow.pointing.x < 0) {
        draw_walls(&arrow, head, COUNT_OF(head), depth);
    }
    vec3s tip = v3(1.1f, 0, 0), peak = v3(neck + 0.2f, 0, ridge), tail = v3(-0.65f, 0, ridge);
    vec3s left[] = {v3(neck, barb, 0), v3(neck, shaft, 0), v3(-0.85f, shaft, 0)};
    vec3s right[] = {v3(neck, -barb, 0), v3(neck, -shaft, 0), v3(-0.85f, -shaft, 0)};
    draw_facet(&arrow, (vec3s[]){left[2], right[2], tail}, 3);
    draw_facet(&arrow, (vec3s[]){peak, left[0], left[1]}, 3);
    draw_facet(&arrow, (vec3s[]){peak, right[1], right[0]}, 3);
    draw_facet(&arrow, (vec3s[]){peak, left[1], left[2], tail}, 4);
    draw_facet(&arrow, (vec3s[]){peak, tail, right[2], right[1]}, 4);
    draw_facet(&arrow, (vec3s[]){tip, left[0], peak}, 3);
    draw_facet(&arrow, (vec3s[]){tip, peak, right[0]}, 3);
}

static void draw_route(const Guide *guide, Painter *painter, Porthole porthole, float width, Colour colour) {
    for (int i = 0; i + 1 < guide->route_count; i++) {
        porthole_line(porthole, painter, guide->route_m[i], guide->route_m[i + 1], width, colour);
    }
}

static void draw_fares(Painter *painter, Porthole porthole, const World *world) {
    Marker markers[MAX_MARKERS];
    mode_markers(world, markers);
    for (const Marker *marker = markers; marker < markers + MAX_MARKERS; marker++) {
        if (porthole_shows(porthole, v3_xy(marker->position), 6)) {
            marker_draw(painter, porthole_place(porthole, v3_xy(marker->position)), 4.5f, marker->kind);
        }
    }
}

// A dart, so that no cab is taken for a fare.
static void draw_cab(Painter *painter, Porthole porthole, const Body *body, float size, uint32_t paint) {
    vec2s at_m = v3_xy(body->position), at = porthole_place(porthole, at_m);
    vec2s ahead = porthole_place(porthole, glms_vec2_add(at_m, v3_xy(axes_of(body->orientation).forward)));
    vec2s forward = glms_vec2_normalize(glms_vec2_sub(ahead, at));
    vec2s tail = v2_along(at, forward, -0.8f * size);
    const vec2s dart[] = {v2_along(at, forward, size), v2_along(tail, v2_left(forward), 0.7f * size),
                          v2_along(at, forward, -0.35f * size),
                          v2_along(tail, v2_left(forward), -0.7f * size)};
    painter_disc(painter, at, size + 1.5f, COLOUR_NIGHT);
    painter_arc(painter, at, size + 1.5f, 0, TAU, 1, colour_faded(COLOUR_TEXT, 0.6f));
    painter_polygon(painter, dart, 3, colour_from_hex(paint));
    painter_polygon(painter, (vec2s[]){dart[0], dart[2], dart[3]}, 3, colour_from_hex(paint));
}

static void draw_north(Painter *painter, Porthole porthole) {
    vec2s at = porthole_pin(porthole, v2_along(porthole.centre_m, v2(0, 1), 2 * porthole.radius_m), 0);
    painter_disc(painter, at, 8, COLOUR_NIGHT);
    label_draw(painter, at, style_value(11, COLOUR_MUTED, ALIGN_CENTRE), "N");
}

void guide_draw_map(const Guide *guide, const StreetMap *map, Painter *painter, Rect rect, const World *world,
                    const WorldState *shown, int seat) {
    vec2s up = v2(cosf(guide->heading_rad), sinf(guide->heading_rad));
    vec2s centre_m =
        v2_along(v3_xy(shown->entities[seat].body.position), up, DRIVER_BEHIND * guide->map_radius_m);
    Porthole porthole = {rect_centre(rect), rect.width / 2, centre_m, up, guide->map_radius_m};
    street_map_draw(map, painter, porthole);
    draw_route(guide, painter, porthole, 7.5f, COLOUR_NIGHT);
    draw_route(guide, painter, porthole, 4.5f, marker_colour(painter->taste, guide->goal.kind));
    porthole_rim(porthole, painter);
    draw_north(painter, porthole);
    if (guide->goal.kind != MARKER_DESTINATION) {
        draw_fares(painter, porthole, world);
    }
    for (int rival = 0; rival < world->setup.seat_count; rival++) {
        const Body *body = &shown->entities[rival].body;
        if (rival != seat && porthole_shows(porthole, v3_xy(body->position), 7)) {
            draw_cab(painter, porthole, body, 5,
                     palette_paint(painter->taste, world->setup.seats[rival].paint));
        }
    }
    marker_draw(painter, porthole_pin(porthole, v3_xy(guide->goal.position), 4), 7.5f, guide->goal.kind);
    draw_cab(painter, porthole, &shown->entities[seat].body, 7.5f, 0xffffff);
}
