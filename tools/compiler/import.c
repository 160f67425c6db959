#include "compiler/files.h"
#include "compiler/source.h"
#include "core/text.h"

#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <cglm/struct/mat3.h>
#include <cglm/struct/mat4.h>

enum { MAX_NODES = 1 << 17, MAX_MARKERS = 2 * MODEL_MAX_SPAWNS };
static const char *const endings[] = {".obj", ".gltf", ".glb"};
// Where a model has no normals, edges that bend more than this are sharp.
static const float crease_degrees = 40;

typedef struct {
    const struct aiNode *node;
    mat4s placement;
    bool is_wheel;
    int spawn; // of the marker that it is, or is part of, or MODEL_NONE
} Node;

// What is named as a spawn point.
typedef struct {
    const Node *node; // the innermost with such a name
    bool holds_others;
} Marker;

typedef struct {
    const struct aiScene *scene;
    Node *nodes;
    int count;
    bool has_wheels;
    Marker markers[MAX_MARKERS];
    int marker_count;
} Tree;

static bool refuse_spawns(Error *error) {
    return error_set(error, "it has more spawn points than the limit of %d", MODEL_MAX_SPAWNS);
}

// Of the node that is about to be listed. An only child is the same place as the marker that holds it.
static bool mark_spawn(Tree *tree, Node *node, Error *error) {
    const struct aiNode *parent = node->node->mParent;
    if (node->spawn == MODEL_NONE || !parent || parent->mNumChildren > 1) {
        if (tree->marker_count == MAX_MARKERS) {
            return refuse_spawns(error);
        }
        if (node->spawn != MODEL_NONE) {
            tree->markers[node->spawn].holds_others = true;
        }
        node->spawn = tree->marker_count++;
    }
    tree->markers[node->spawn].node = &tree->nodes[tree->count];
    return true;
}

static bool describe_node(Tree *tree, const struct aiNode *node, Node above, Error *error) {
    const char *name = node->mParent ? node->mName.data : ""; // an OBJ's root has the file's name
    mat4s own;
    memcpy(&own, &node->mTransformation, sizeof own);
    above.node = node;
    above.placement = glms_mat4_mul(above.placement, glms_mat4_transpose(own));
    above.is_wheel |= (name_has_word(name, "wheel") || name_has_word(name, "wheels")) &&
                      !name_has_word(name, "steering") && !name_has_word(name, "spare");
    tree->has_wheels |= above.is_wheel;
    if (name_has_word(name, "spawn") && !mark_spawn(tree, &above, error)) {
        return false;
    }
    if (tree->count == MAX_NODES) {
        return error_set(error, "it has more objects than the limit of %d", MAX_NODES);
    }
    tree->nodes[tree->count++] = above;
    return true;
}

static bool list_nodes(Source *source, Tree *tree, Error *error) {
    tree->nodes = ARENA_ARRAY(source->arena, Node, MAX_NODES);
    Node world = {.placement = glms_mat4_identity(), .spawn = MODEL_NONE};
    bool listed = describe_node(tree, tree->scene->mRootNode, world, error);
    for (int i = 0; i < tree->count; i++) {
        const struct aiNode *node = tree->nodes[i].node;
        for (unsigned child = 0; listed && child < node->mNumChildren; child++) {
            listed = describe_node(tree, node->mChildren[child], tree->nodes[i], error);
        }
    }
    return listed;
}

static vec3s axis_vector(Axis axis) {
    vec3s vector = v3(0, 0, 0);
    vector.raw[(axis - AXIS_X) % 3] = axis >= AXIS_MINUS_X ? -1 : 1;
    return vector;
}

// From the source's axes to ours. By default a car faces +z, as glTF says, which is -y where z is up.
static mat4s conversion(const CompileDesc *desc, ModelKind kind) {
    vec3s up = axis_vector(desc->up ? desc->up : AXIS_Y);
    vec3s forward = axis_vector(up.x == 0 ? AXIS_X : AXIS_Y);
    forward = kind == MODEL_CAR ? glms_vec3_cross(forward, up) : forward;
    forward = desc->forward ? axis_vector(desc->forward) : forward;
    mat3s axes = {.col = {forward, glms_vec3_cross(up, forward), up}};
    mat3s turn = glms_mat3_scale(glms_mat3_transpose(axes), desc->scale > 0 ? desc->scale : 1);
    mat4s placement = glms_mat4_identity();
    glm_mat4_ins3(turn.raw, placement.raw);
    return placement;
}

static vec3s vector_of(struct aiVector3D vector) {
    return v3(vector.x, vector.y, vector.z);
}

static uint8_t shaded(uint8_t srgb, float linear) {
    return (uint8_t)lroundf(srgb * powf(fminf(fmaxf(linear, 0), 1), 1 / 2.2f));
}

static Vertex vertex_of(const Look *look, const struct aiMesh *mesh, unsigned i, mat4s placement,
                        mat3s turn) {
    Vertex vertex = look->vertex;
    vertex.position = glms_mat4_mulv3(placement, vector_of(mesh->mVertices[i]), 1);
    vec3s normal = mesh->mNormals ? glms_mat3_mulv(turn, vector_of(mesh->mNormals[i])) : v3(0, 0, 0);
    float length = glms_vec3_norm(normal);
    vertex.normal = isnormal(length) && length > 1e-12f ? glms_vec3_divs(normal, length) : v3(0, 0, 1);
    if (mesh->mTextureCoords[0] && look->skin != MODEL_NONE) {
        vertex.uv = v2(mesh->mTextureCoords[0][i].x, 1 - mesh->mTextureCoords[0][i].y);
    }
    if (mesh->mColors[0]) {
        struct aiColor4D shade = mesh->mColors[0][i];
        Colour own = vertex.colour;
        vertex.colour =
            (Colour){shaded(own.r, shade.r), shaded(own.g, shade.g), shaded(own.b, shade.b), own.a};
    }
    return vertex;
}

static void add_face(Source *source, Face face) {
    vec3s a = face_corner(source, &face, 0), b = face_corner(source, &face, 1),
          c = face_corner(source, &face, 2);
    if (glms_vec3_norm2(glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a))) > 0) {
        face.centre = glms_vec3_divs(glms_vec3_add(a, glms_vec3_add(b, c)), 3);
        source->faces[source->face_count++] = face;
    }
}

static bool check_place(const Node *node, vec3s place, Error *error) {
    bool near = fabsf(place.x) <= MODEL_FURTHEST_M && fabsf(place.y) <= MODEL_FURTHEST_M &&
                fabsf(place.z) <= MODEL_FURTHEST_M;
    return near || error_set(error, "%s is not within %.0f m of the origin; --scale 0.01 reads centimetres",
                             node->node->mName.data, MODEL_FURTHEST_M);
}

static bool add_mesh(Source *source, const Node *node, const struct aiMesh *mesh, Error *error) {
    mat3s linear = glms_mat4_pick3(node->placement), turn = glms_mat3_transpose(glms_mat3_inv(linear));
    uint32_t first = source->vertex_count;
    for (unsigned i = 0; i < mesh->mNumVertices; i++) {
        Vertex vertex = vertex_of(&source->looks[mesh->mMaterialIndex], mesh, i, node->placement, turn);
        if (!check_place(node, vertex.position, error)) {
            return false;
        }
        if (!(fabsf(vertex.uv.x) <= MODEL_FURTHEST_UV && fabsf(vertex.uv.y) <= MODEL_FURTHEST_UV)) {
            return error_set(error, "%s has texture coordinates that are out of range",
                             node->node->mName.data);
        }
        source->vertices[source->vertex_count++] = vertex;
    }
    int mirrored = glms_mat3_det(linear) < 0;
    bool rolls = node->is_wheel && source->header.kind == MODEL_CAR;
    for (const struct aiFace *face = mesh->mFaces; face < mesh->mFaces + mesh->mNumFaces; face++) {
        const unsigned *at = face->mIndices;
        if (face->mNumIndices == 3) {
            add_face(source, (Face){{first + at[0], first + at[1 + mirrored], first + at[2 - mirrored]},
                                    .look = (int)mesh->mMaterialIndex,
                                    .wheel = rolls ? 0 : MODEL_NONE});
        }
    }
    return true;
}

static const struct aiMesh *mesh_of(const Tree *tree, const Node *node, unsigned index) {
    return tree->scene->mMeshes[node->node->mMeshes[index]];
}

// Under the middle of a marker's shape or, if it has none, at its origin. A mere group of markers is left
// out.
static bool place_spawns(Source *source, const Tree *tree, Error *error) {
    for (int spawn = 0; spawn < tree->marker_count; spawn++) {
        Box box = box_empty();
        const Node *marker = tree->markers[spawn].node;
        for (const Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
            for (unsigned m = 0; node->spawn == spawn && m < node->node->mNumMeshes; m++) {
                const struct aiMesh *mesh = mesh_of(tree, node, m);
                for (unsigned i = 0; i < mesh->mNumVertices; i++) {
                    box_add(&box, glms_mat4_mulv3(node->placement, vector_of(mesh->mVertices[i]), 1));
                }
            }
        }
        if (box.low.x > box.high.x && tree->markers[spawn].holds_others) {
            continue;
        }
        if (box.low.x > box.high.x && strcasestr(file_name_of(source->desc->path), ".obj")) {
            return error_set(error, "%s has no faces, and an OBJ needs one to say where it is",
                             marker->node->mName.data);
        }
        if (box.low.x > box.high.x) {
            box_add(&box, glms_vec3(marker->placement.col[3]));
        }
        vec3s place = v3(box_centre(box).x, box_centre(box).y, box.low.z);
        if (!check_place(marker, place, error)) {
            return false;
        }
        if (source->spawn_count == MODEL_MAX_SPAWNS) {
            return refuse_spawns(error);
        }
        source->spawns[source->spawn_count++].position = place;
    }
    return true;
}

// A mesh counts each time that it is used.
static bool make_room(Source *source, const Tree *tree, Error *error) {
    size_t vertices = 0, faces = 0;
    for (const Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
        for (unsigned m = 0; m < node->node->mNumMeshes && node->spawn == MODEL_NONE; m++) {
            vertices += mesh_of(tree, node, m)->mNumVertices;
            faces += mesh_of(tree, node, m)->mNumFaces;
        }
    }
    if (faces > MODEL_MAX_TRIANGLES || vertices > 3 * (size_t)MODEL_MAX_TRIANGLES) {
        return error_set(error, "it has %zu triangles, and the limit is %d", faces, MODEL_MAX_TRIANGLES);
    }
    source->vertices = ARENA_ARRAY(source->arena, Vertex, vertices);
    source->faces = ARENA_ARRAY(source->arena, Face, faces);
    return true;
}

static bool read_scene(Source *source, const struct aiScene *scene, Error *error) {
    const CompileDesc *desc = source->desc;
    Tree tree = {.scene = scene};
    if (!list_nodes(source, &tree, error) || !make_room(source, &tree, error)) {
        return false;
    }
    ModelKind guess = tree.has_wheels && tree.marker_count == 0 ? MODEL_CAR : MODEL_ARENA;
    source->header.kind = desc->has_kind ? desc->kind : guess;
    bool read = import_materials(source, scene, error);
    mat4s to_ours = conversion(desc, source->header.kind);
    for (Node *node = tree.nodes; node < tree.nodes + tree.count; node++) {
        node->placement = glms_mat4_mul(to_ours, node->placement);
        for (unsigned m = 0; read && m < node->node->mNumMeshes && node->spawn == MODEL_NONE; m++) {
            read = add_mesh(source, node, mesh_of(&tree, node, m), error);
        }
    }
    return read && (source->face_count > 0 || error_set(error, "it has no triangles")) &&
           place_spawns(source, &tree, error);
}

bool import_source(Source *source, Error *error) {
    const char *path = source->desc->path, *dot = strrchr(path, '.');
    if (!file_exists(path)) {
        return error_set(error, "there is no such file");
    }
    if (!dot || text_find(dot, endings, COUNT_OF(endings)) < 0) {
        return error_set(error, "a model's name must end in .obj, .gltf or .glb");
    }
    Files files;
    files_init(&files, path);
    struct aiPropertyStore *properties = aiCreatePropertyStore();
    aiSetImportPropertyFloat(properties, AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, crease_degrees);
    unsigned steps = aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_GenSmoothNormals |
                     aiProcess_JoinIdenticalVertices;
    const struct aiScene *scene = aiImportFileExWithProperties(path, steps, &files.io, properties);
    aiReleasePropertyStore(properties);
    bool read = false;
    if (files.missing[0]) {
        error_set(error, "cannot read %s", files.missing);
    } else if (!scene || !scene->mRootNode) {
        error_set(error, "it is not a readable model: %s", aiGetErrorString());
    } else {
        read = read_scene(source, scene, error);
    }
    aiReleaseImport(scene);
    return read;
}
