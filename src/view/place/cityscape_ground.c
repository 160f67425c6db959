#include "view/place/cityscape_ground.h"

#include "art/city/pavements.h"

// To a parcel's outline, at a detail of 1.
static const float reaches_m[PARCEL_LODS - 1] = {55, 210};

typedef struct {
    Polygon outline;
    float height_m;
    const Shelved *paving[PARCEL_LODS], *lawn[PARCEL_LODS];
} Piece;

struct CityGround {
    Piece *pieces;
    int count;
};

CityGround *city_ground_create(const Parcels *parcels, Shelf *shelf) {
    CityGround *ground = ARENA_NEW(&shelf->arena, CityGround);
    *ground = (CityGround){ARENA_ARRAY(&shelf->arena, Piece, parcels->count), parcels->count};
    Paver paver = {.builder = builder_start(&shelf->workshop)};
    for (int i = 0; i < parcels->count; i++) {
        const Parcel *parcel = &parcels->parcels[i];
        Piece *piece = &ground->pieces[i];
        piece->outline = parcel->block.outline;
        piece->height_m = city_height_m(parcels->city, polygon_centre(&piece->outline));
        paver.block = &parcel->block;
        for (int lod = 0; lod < PARCEL_LODS; lod++) {
            paver.ground = parcel->grounds[lod];
            paver.turf = false;
            pavements_lay(&paver, parcels, parcel, lod);
            piece->paving[lod] =
                shelf_take(shelf, &paver.builder, (MeshStyle){MATERIAL_ROAD, .no_shadow = true});
            paver.turf = true;
            if (parcel->block.use == BLOCK_PARK) {
                pavements_lay_lawn(&paver, parcels, parcel);
            }
            piece->lawn[lod] =
                shelf_take(shelf, &paver.builder, (MeshStyle){MATERIAL_TERRAIN, .no_shadow = true});
        }
    }
    return ground;
}

void city_ground_draw(const CityGround *ground, Scene *scene, float detail) {
    vec3s eye = scene->camera.position;
    for (const Piece *piece = ground->pieces; piece < ground->pieces + ground->count; piece++) {
        float distance_m =
            fmaxf(-polygon_depth_m(&piece->outline, v3_xy(eye)), eye.z - piece->height_m) / detail;
        int lod = (distance_m > reaches_m[0]) + (distance_m > reaches_m[1]);
        shelved_draw_in_place(piece->paving[lod], scene);
        shelved_draw_in_place(piece->lawn[lod], scene);
    }
}
