#include "level/import/geojson.h"

#include "core/maths.h"
#include "core/text.h"

#include <string.h>

enum { MAX_PARTS = 2000 };
// Two lines whose ends are this close are one road.
static const double joined_m = 15;

// One of the file's lines, as a range of all its points.
typedef struct {
    int first, count;
    const char *name;
    bool used;
} Part;

typedef struct {
    JsonReader *reader;
    Trace all;
    int with_altitude;
    Part parts[MAX_PARTS];
    int part_count;
} Drawing;

bool geojson_detect(const cJSON *root) {
    return json_has(root, "type") && !json_has(root, "points");
}

static void read_position(Drawing *drawing, const cJSON *position, int number) {
    double longitude = cJSON_GetNumberValue(cJSON_GetArrayItem(position, 0));
    double latitude = cJSON_GetNumberValue(cJSON_GetArrayItem(position, 1));
    const cJSON *third = cJSON_GetArrayItem(position, 2);
    bool has_altitude = third && !cJSON_IsNull(third);
    double altitude_m = has_altitude ? cJSON_GetNumberValue(third) : 0;
    if (!cJSON_IsArray(position) || isnan(longitude) || isnan(latitude)) {
        json_fail(drawing->reader, "point %d must be a list of numbers: longitude, latitude", number);
    } else if (longitude < -180 || longitude > 360 || fabs(latitude) > 90) {
        json_fail(drawing->reader,
                  "point %d is at %g, %g, which is not a longitude and a latitude in degrees", number,
                  longitude, latitude);
    } else if (!(fabs(altitude_m) <= TRACE_HIGHEST_M)) {
        json_fail(drawing->reader, "the altitude of point %d must be a number from %g to %g", number,
                  -TRACE_HIGHEST_M, TRACE_HIGHEST_M);
    } else if (drawing->all.count == TRACE_MAX_POINTS) {
        json_fail(drawing->reader, "it has more than the limit of %d points", TRACE_MAX_POINTS);
    } else {
        drawing->all.points[drawing->all.count++] = (TracePoint){{longitude, latitude, altitude_m}};
        drawing->with_altitude += has_altitude;
    }
}

static void read_line(Drawing *drawing, const cJSON *positions, const char *name) {
    if (!cJSON_IsArray(positions)) {
        json_fail(drawing->reader, "a line's \"coordinates\" must be a list of points");
        return;
    }
    Part part = {.first = drawing->all.count, .name = name};
    for (const cJSON *item = positions->child; item && !drawing->reader->failed; item = item->next) {
        read_position(drawing, item, ++part.count);
    }
    if (drawing->part_count == MAX_PARTS) {
        json_fail(drawing->reader, "it has more than the limit of %d lines", MAX_PARTS);
    } else if (part.count > 0) {
        drawing->parts[drawing->part_count++] = part;
    }
}

static const char *name_of(const cJSON *object, const char *inherited) {
    const cJSON *properties = cJSON_GetObjectItem(object, "properties");
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(properties ? properties : object, "name"));
    return name && name[0] ? name : inherited;
}

static const cJSON *first_in(const cJSON *object, const char *key) {
    return cJSON_GetArrayItem(cJSON_GetObjectItem(object, key), 0);
}

// cJSON's limit on nesting bounds the recursion. Of a polygon only the outer ring counts.
static void read_object(Drawing *drawing, const cJSON *object, const char *name) {
    enum { LINE, LINES, POLYGON, POLYGONS, FEATURE, FEATURES, GEOMETRIES };
    static const char *const types[] = {"LineString",        "MultiLineString", "Polygon",
                                        "MultiPolygon",      "Feature",         "FeatureCollection",
                                        "GeometryCollection"};
    const char *type_name = cJSON_GetStringValue(cJSON_GetObjectItem(object, "type"));
    int type = type_name ? text_find(type_name, types, COUNT_OF(types)) : -1;
    name = name_of(object, name);
    if (type == LINE) {
        read_line(drawing, cJSON_GetObjectItem(object, "coordinates"), name);
    } else if (type == POLYGON) {
        read_line(drawing, first_in(object, "coordinates"), name);
    } else if (type == LINES || type == POLYGONS) {
        for (const cJSON *item = first_in(object, "coordinates"); item; item = item->next) {
            read_line(drawing, type == LINES ? item : item->child, name);
        }
    } else if (type == FEATURE) {
        read_object(drawing, cJSON_GetObjectItem(object, "geometry"), name);
    } else if (type == FEATURES || type == GEOMETRIES) {
        const char *key = type == FEATURES ? "features" : "geometries";
        for (const cJSON *item = first_in(object, key); item; item = item->next) {
            read_object(drawing, item, name);
        }
    }
}

static double apart_m(const TracePoint *a, const TracePoint *b) {
    double east_m = a->values[CHANNEL_X] - b->values[CHANNEL_X];
    double north_m = a->values[CHANNEL_Y] - b->values[CHANNEL_Y];
    return sqrt(east_m * east_m + north_m * north_m);
}

static Part *longest_part(Drawing *drawing) {
    Part *longest = drawing->parts;
    double longest_m = 0;
    for (Part *part = drawing->parts; part < drawing->parts + drawing->part_count; part++) {
        double length_m =
            trace_length_m(&(Trace){.points = drawing->all.points + part->first, .count = part->count});
        if (length_m > longest_m) {
            longest = part;
            longest_m = length_m;
        }
    }
    return longest;
}

static void append(Trace *trace, const Drawing *drawing, Part *part, bool backwards) {
    for (int i = 0; i < part->count; i++) {
        trace->points[trace->count++] =
            drawing->all.points[part->first + (backwards ? part->count - 1 - i : i)];
    }
    part->used = true;
}

// Adds the line that begins or ends nearest to the end, unless the start is nearer. Returns whether one did.
static bool extend(Trace *trace, Drawing *drawing) {
    const TracePoint *end = &trace->points[trace->count - 1];
    double nearest_m = fmin(joined_m, apart_m(end, trace->points));
    Part *nearest = NULL;
    bool backwards = false;
    for (Part *part = drawing->parts; part < drawing->parts + drawing->part_count; part++) {
        for (int last = 0; last < 2 && !part->used; last++) {
            double gap_m = apart_m(end, &drawing->all.points[part->first + last * (part->count - 1)]);
            if (gap_m < nearest_m) {
                nearest_m = gap_m;
                nearest = part;
                backwards = last;
            }
        }
    }
    if (nearest) {
        append(trace, drawing, nearest, backwards);
    }
    return nearest != NULL;
}

static void reverse(Trace *trace) {
    for (int i = 0, j = trace->count - 1; i < j; i++, j--) {
        TracePoint point = trace->points[i];
        trace->points[i] = trace->points[j];
        trace->points[j] = point;
    }
}

// Grows a road from both ends of one line, which gives it its direction.
static void chain(Trace *trace, Drawing *drawing, Part *seed) {
    for (int i = 0; i < drawing->part_count; i++) {
        drawing->parts[i].used = false;
    }
    trace->count = 0;
    append(trace, drawing, seed, false);
    for (int end = 0; end < 2; end++) {
        while (extend(trace, drawing)) {
        }
        reverse(trace);
    }
}

// Some programs write an altitude of 0 when they know none.
static bool knows_heights(const Drawing *drawing) {
    bool any = false;
    for (int i = 0; i < drawing->all.count; i++) {
        any = any || drawing->all.points[i].values[CHANNEL_Z] != 0;
    }
    return any && drawing->with_altitude == drawing->all.count;
}

// Every position is one of them.
static int count_lists(const cJSON *item) {
    int count = 0;
    for (; item; item = item->next) {
        count += cJSON_IsArray(item) + count_lists(item->child);
    }
    return count;
}

const char *geojson_read(JsonReader *reader, Arena *arena, Trace *trace) {
    Drawing *drawing = ARENA_NEW(arena, Drawing);
    drawing->reader = reader;
    drawing->all.points =
        ARENA_ARRAY(arena, TracePoint, min_int(count_lists(reader->root), TRACE_MAX_POINTS));
    read_object(drawing, reader->root, NULL);
    if (drawing->part_count == 0) {
        json_fail(reader, "too few points: it has no LineString, MultiLineString or Polygon with any");
    }
    if (reader->failed) {
        return NULL;
    }
    trace_project(&drawing->all);
    *trace = (Trace){.points = ARENA_ARRAY(arena, TracePoint, drawing->all.count),
                     .has_heights = knows_heights(drawing)};
    Part *longest = longest_part(drawing);
    chain(trace, drawing, longest);
    // The start line is where the first of the road's lines begins.
    Part *first = drawing->parts;
    while (!first->used) {
        first++;
    }
    chain(trace, drawing, first);
    return longest->name;
}
