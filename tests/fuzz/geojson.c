// Any bytes as GeoJSON, whole and as its coordinates, and any lines to be joined up.
#include "fuzz/track_text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_track_bytes("fuzz.geojson", data, size);

    static const char *const types[] = {"LineString", "MultiLineString", "Polygon", "MultiPolygon"};
    TextBuffer text = {0};
    text_buffer_add(&text, "{\"type\":\"%s\",\"coordinates\":%.*s}", types[size % COUNT_OF(types)], (int)size,
                    (const char *)data);
    fuzz_track_text("fuzz.geojson", &text);

    text_buffer_add(&text, "{\"type\":\"MultiLineString\",\"coordinates\":[[[0,0]");
    for (size_t i = 0; i + 5 <= size && size <= FUZZ_SPELT_BYTES; i += 5) {
        text_buffer_add(&text, "%s[%de-5,%de-5]", data[i + 4] % 4 ? "," : "],[", fuzz_number(data + i),
                        fuzz_number(data + i + 2));
    }
    text_buffer_add(&text, "]]}");
    fuzz_track_text("fuzz.geojson", &text);
    return 0;
}

static void make_samples(void) {
    fuzz_sample_text("{\"type\":\"FeatureCollection\",\"features\":[{\"type\":\"Feature\",\"properties\":"
                     "{\"name\":\"Łąka\"},\"geometry\":{\"type\":\"Polygon\",\"coordinates\":"
                     "[[[0,0,1],[6e-4,0,2],[6e-4,5e-4,3],[0,5e-4,2],[0,0,1]]]}}]}");
    fuzz_sample_text("{\"type\":\"GeometryCollection\",\"geometries\":[{\"type\":\"MultiLineString\","
                     "\"coordinates\":[[[20,60],[20.001,60],[20.001,60.0005]],"
                     "[[20,60],[20,60.0005,null],[20.001,60.0005]]]}]}");
    fuzz_sample_text("{\"type\":\"LineString\",\"coordinates\":[[0,0],[1e-3,0],[2e-3,2e-4],[4e-3,0]]}");
}
