// Any bytes as GeoJSON's coordinates, and any lines to be joined up.
#include "fuzz/track_text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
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
