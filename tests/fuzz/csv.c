// Any bytes as a centre-line table, and any points to the importer.
#include "fuzz/track_text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_track_bytes("fuzz.csv", data, size);

    TextBuffer text = {0};
    text_buffer_add(&text, "x,y,right,left,z\n");
    for (size_t i = 0; i + 6 <= size && size <= FUZZ_SPELT_BYTES; i += 6) {
        text_buffer_add(&text, "%d,%d,%d,%d,%d\n", fuzz_number(data + i), fuzz_number(data + i + 2),
                        data[i + 4] % 16, data[i + 4] / 16, data[i + 5]);
    }
    fuzz_track_text("fuzz.csv", &text);
    return 0;
}

static void make_samples(void) {
    fuzz_sample_text(
        "# x_m,y_m,w_tr_right_m,w_tr_left_m,z_m\n0,0,5.5,6.5,0\n60,0,5,6,1\n60,50,4,7,3\n0,50,5,6,1\n"
        "0,0,5.5,6.5,0\n");
    fuzz_sample_text("\xef\xbb\xbfsep=;\r\n\"Lon (deg)\";Lat;Width ft\r\n20,000;60;40\r\n20,001;60;41\r\n"
                     "20,001;60,0005;40\r\n20;60,0005;39,5\r\n20;60;40\r\n");
    fuzz_sample_text("An open road\n0\t0\t9\n120\t10\t9\n240\t-10\t12\n3.8e2\t0\t9\n");
    // A figure of eight needs a bridge.
    fuzz_sample_text("x,y\n0,0\n90,60\n130,30\n90,0\n0,60\n-40,30\n0,0\n");
}
