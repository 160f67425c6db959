// What a facade's vertices tell its pixels. Lengths are shares of a bay across, and of a storey up.
struct Pattern {
    vec4 opening; // half its width and height, the height of its middle, and the rise of its arch
    vec4 bars;    // panes across and up, half a bar's thickness, and how pale the bars are
    vec4 trim;    // a surround's width and height, its share of the panes' colour, and half a string course
    vec4 room;    // how far the glass hides it, bays to a room, its stock (with any, it is always lit), the reveal's depth
};

// In the order of WindowPattern in mesh.h.
const Pattern PATTERNS[13] = Pattern[](
    Pattern(vec4(0.0, 0.0, 0.5, 0.0), vec4(1, 1, 0.0, 0.0), vec4(0.0), vec4(0.0, 1, 0, 0.0)),
    Pattern(vec4(0.21, 0.27, 0.52, 0.0), vec4(2, 2, 0.011, 1.0), vec4(0.025, 0.06, 0, 0.0), vec4(0.5, 1, 0, 0.06)),
    Pattern(vec4(0.23, 0.31, 0.52, 0.19), vec4(2, 3, 0.009, 0.9), vec4(0.05, 0.05, 0, 0.03), vec4(0.5, 1, 0, 0.07)),
    Pattern(vec4(0.17, 0.26, 0.52, 0.0), vec4(2, 2, 0.012, 1.0), vec4(0.15, 0.01, 1, 0.0), vec4(0.4, 1, 0, 0.04)),
    Pattern(vec4(0.24, 0.35, 0.43, 0.0), vec4(2, 1, 0.013, 1.0), vec4(0.035, 0.035, 0, 0.025), vec4(0.5, 1, 0, 0.06)),
    Pattern(vec4(0.5, 0.25, 0.56, 0.0), vec4(2, 1, 0.012, 0.05), vec4(0.0), vec4(0.8, 3, 0, 0.0)),
    Pattern(vec4(0.5, 0.37, 0.56, 0.0), vec4(2, 1, 0.009, 0.35), vec4(0.0, 0.1, 1, 0.0), vec4(0.95, 4, 0, 0.0)),
    Pattern(vec4(0.3, 0.33, 0.55, 0.0), vec4(2, 1, 0.01, 0.05), vec4(0.0, 0.17, 1, 0.0), vec4(0.8, 2, 0, 0.05)),
    Pattern(vec4(0.39, 0.35, 0.52, 0.0), vec4(1, 1, 0.012, 0.05), vec4(0.0), vec4(0.85, 2, 0, 0.08)),
    Pattern(vec4(0.34, 0.3, 0.54, 0.08), vec4(5, 4, 0.006, 0.03), vec4(0.02, 0.04, 0, 0.0), vec4(0.6, 2, 0, 0.05)),
    Pattern(vec4(0.47, 0.41, 0.55, 0.0), vec4(1, 1, 0.012, 0.03), vec4(0.03, 0.04, 1, 0.0), vec4(0.1, 4, 1, 0.03)),
    Pattern(vec4(0.46, 0.47, 0.5, 0.0), vec4(2, 1, 0.016, 0.5), vec4(0.04, 0.03, 1, 0.0), vec4(0.25, 4, 0.2, 0.03)),
    Pattern(vec4(0.0, 0.0, 0.5, 0.0), vec4(1, 1, 0.0, 0.0), vec4(0.25, 0.5, 1, 0.0), vec4(0.0, 1, 0, 0.0)));
