// Walls whose windows, and the rooms behind them, are worked out for each pixel. Every edge is filtered over the
// pixel, and every pattern settles to its mean before it is small enough to shimmer.
#include "material.glsl"
#include "textures.glsl"

in vec2 bay;
flat in float darkness;
flat in vec4 opening, bars, trim, room; // see facade.glsl
flat in vec4 panes;                     // their linear colour, and the share of rooms that are lit at night

const vec3 STONE = vec3(0.72, 0.68, 0.6), DARK_GLASS = vec3(0.03, 0.055, 0.09);
const vec3 WARM = vec3(1.0, 0.56, 0.2), COOL = vec3(0.5, 0.8, 1.0);
const float ROOM_DEPTH = 1.2, ROOM_GLOW = 1.5, GLASS_GLOSS = 0.96;

// Four numbers from 0 to 1.
vec4 dice(vec2 cell) {
    uvec2 spread = uvec2(ivec2(cell)) * uvec2(0x9e3779b1u, 0x7f4a7c15u);
    uint bits = spread.x ^ spread.y;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    return vec4(ivec4(uvec4(bits ^ bits >> 13) >> uvec4(0, 8, 16, 24) & 255u)) * (1.0 / 256.0);
}

// 0 while a pattern's period spans several pixels, and 1 by the time it spans two.
vec2 fading(vec2 blur) {
    return clamp(blur * 3.3 - 0.8, 0.0, 1.0);
}

// How much of a pixel, `blur` wide, lies on stripes that reach `reach` either side of each whole number.
vec2 stripes(vec2 place, vec2 reach, vec2 blur) {
    vec2 off = abs(fract(place + 0.5) - 0.5), edge = 0.5 * blur;
    vec2 met = max(min(off + edge, reach) - max(off - edge, -reach), 0.0) + max(off + edge + reach - 1.0, 0.0);
    return mix(met / blur, 2.0 * reach, fading(blur));
}

float boxes(vec2 place, vec2 reach, vec2 blur) {
    vec2 cover = stripes(place, reach, blur);
    return cover.x * cover.y;
}

// Follows the eye's ray to a room's back wall, sides, floor or ceiling. `slant` is its run for each unit of depth.
vec3 interior(vec2 slant, vec2 blur, float stock) {
    vec2 size = vec2(room.y, 1.0), inside = fract(bay / size) * size;
    vec2 runs = mix(inside, size - inside, step(0.0, slant)) / max(abs(slant), 1e-4);
    float depth = min(min(runs.x, runs.y), ROOM_DEPTH);
    vec2 hit = vec2(bay.x, inside.y) + slant * depth;
    bool level = depth == runs.y;
    // Shelves run on round the corners.
    vec2 shelf = vec2((hit.x + depth) * mix(2.0, 7.0, stock), hit.y * mix(2.6, 5.5, stock));
    vec4 item = dice(floor(shelf) + vec2(0.0, 9.0 * floor(bay.y)));
    float stands = step(fract(shelf.y), 0.25 + 0.65 * item.a) * step(hit.y, mix(0.38, 0.73, stock)) *
                   step(0.14, fract(shelf.x));
    vec3 goods = mix(vec3(0.25 * item.r), mix(item.rgb * item.rgb, panes.rgb, 0.45), room.z);
    vec3 wall = mix(mix(vec3(0.45 + 0.45 * hit.y), panes.rgb, 0.7 * (room.z - stock)), goods, stands)
                * (depth == ROOM_DEPTH ? 1.0 : 0.7);
    vec2 lamp = abs(fract(vec2(hit.x, depth * 1.7)) - 0.5);
    float ceiling = 0.6 + 1.2 * saturate(4.0 - 16.0 * max(lamp.x, 1.6 * lamp.y));
    vec3 seen = level ? vec3(slant.y > 0.0 ? ceiling : 0.3) : wall;
    return mix(seen, vec3(0.55), saturate(max(blur.x, blur.y) * 11.0 - 0.25));
}

// The colour of a room's light, and in w whether it is on. Some floors are busier than others.
vec4 lighting_of(vec4 luck, vec2 fade) {
    vec4 storey = dice(vec2(floor(bay.x * (1.0 / 64.0)) - 9.0, floor(bay.y)));
    float share = max(panes.a * darkness, sign(room.z));
    float busy = saturate(share * (1.0 + (1.0 - share) * (2.0 * storey.x - 1.0)));
    float on = mix(mix(float(luck.x < busy) * (0.5 + 0.5 * luck.y), 0.75 * busy, fade.x), 0.75 * share, fade.y);
    float office = step(2.5, room.y) * (1.0 - sign(room.z));
    float cool = mix(mix(float(luck.z > 0.86) * (1.0 - fade.x), float(storey.y > 0.45), office), 0.5 * office,
                     fade.y);
    return vec4(mix(WARM, COOL, max(cool, 0.25 * room.z)), on);
}

// 1 where the glass would mirror other buildings, which are made up, and not the sky.
float neighbours(vec3 bounced, float blur) {
    float along = 9.0 * bounced.x / (abs(bounced.x) + abs(bounced.y) + 1e-4) + 0.11 * bay.x;
    float height = dice(vec2(floor(along), 77.0)).x;
    float roofline = 0.42 * height * height + 0.12 - 0.006 * (position_glow.z + eye.z);
    return saturate((roofline - bounced.z) * 30.0) * saturate(1.0 - 2.5 * blur);
}

void main() {
    vec3 normal = unit(normal_gloss.xyz), right = unit(vec3(-normal.y, normal.x, 0.0));
    vec3 ray = unit(position_glow.xyz);
    float facing = max(-dot(ray, normal), 0.02);
    vec2 slant = vec2(dot(ray, right), ray.z) / facing;
    vec2 blur = fwidth(bay) + 1e-4, fade = fading(blur);
    float sharp = 1.0 - max(fade.x, fade.y);

    vec2 place = fract(bay) - vec2(0.5, opening.z), arched = place;
    arched.y += opening.w * sharp * step(0.0, place.y) * square(min(abs(place.x) / (opening.x + trim.x + 1e-3), 1.0));
    vec2 shift = clamp(slant * room.w, -0.45 * opening.xy, 0.45 * opening.xy);
    float hole = boxes(arched, opening.xy, blur);
    float glazed = boxes(arched + 0.5 * shift, opening.xy - 0.5 * abs(shift), blur);
    vec2 scale = bars.xy / (2.0 * opening.xy + 1e-3);
    vec2 clear = 1.0 - stripes((place + shift + opening.xy) * scale, bars.z * scale, blur * scale);
    float glass = glazed * clear.x * clear.y;

    Detail detail = detail_at(uv, layer);
    vec3 wall = colour.rgb * (1.0 + detail.colour);
    wall *= wall;
    vec3 stone = mix(STONE, wall, 0.3);
    float surround = boxes(arched, opening.xy + trim.xy, blur);
    wall = mix(wall, stone, stripes(bay, vec2(trim.w), blur).y);
    wall = mix(wall, mix(stone, 0.7 * panes.rgb, trim.z), surround) * (1.0 - 0.55 * hole);
    wall = mix(wall, vec3(0.02 + 0.7 * bars.w), glazed);

    vec4 luck = dice(floor(bay / vec2(room.y, 1.0))), pane = (dice(floor(bay) + 131.0) - 0.5) * sharp;
    vec4 light = lighting_of(luck, fading(blur / vec2(room.y, 1.0)));
    float blind = saturate((place.y - opening.y * (1.0 - 2.6 * max(pane.z, 0.0))) / blur.y) * step(room.y, 3.5);
    vec3 within = mix(interior(slant, blur, room.z * saturate(1.6 * luck.w - 0.3)), vec3(0.8), blind);
    float blocked = neighbours(ray + 2.0 * facing * normal + 0.03 * pane.xyw, blur.x);
    vec3 tint = mix(DARK_GLASS, panes.rgb, saturate(room.x * 4.0 - 2.0)) * (1.0 + 0.3 * pane.w - 0.5 * blocked);
    vec3 unlit = mix(within * (0.16 + 0.5 * blind), tint, room.x);
    vec3 emitted = within * light.rgb * (light.w * glass * ROOM_GLOW * mix(0.45, 1.0, darkness));

    // The G-buffer glows in its albedo's colour, so the two are blended by what each will give.
    vec3 albedo = mix(wall, unlit * (1.0 - light.w), glass);
    emitted += albedo * (position_glow.w * (1.0 - glass));
    albedo += 0.2 * within * light.rgb * (light.w * glass);
    float strength = brightest(emitted);
    albedo = mix(albedo, emitted * (brightest(albedo) / (strength + 1e-4)), strength / (strength + 0.06));

    // Spandrels in a curtain wall are glass too.
    float mirror = max(glass, surround * step(0.9, room.x));
    vec2 lean = mix(detail.lean * (1.0 - surround), 0.035 * pane.xy, mirror);
    normal += right * lean.x + cross(normal, right) * lean.y;
    float gloss = mix(normal_gloss.w + 0.4 * detail.gloss, GLASS_GLOSS - 0.2 * max(light.w, 0.4 * blocked), mirror);
    write_surface(vec4(sqrt(albedo), colour.a * (1.0 - 0.35 * blocked * mirror)), normal, gloss,
                  strength / (brightest(albedo) + 1e-4));
}
