(
    name: "Pixel",
    resources: [
        // The editor's tile palette looks for a texture of this name.
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 0),
    ],
    disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
    passes: [
        // The game's own pass: the palette's colours, untouched.
        (
            name: "Pixel",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: false,
                stencil_test: None,
                depth_test: None,
                blend: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 1) in vec2 vertexTexCoord;
                layout(location = 2) in vec4 vertexColor;
                out vec2 atlasPixel;
                flat out vec4 ink;

                void main() {
                    atlasPixel = vertexTexCoord;
                    ink = vertexColor;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 atlasPixel;
                flat in vec4 ink;
                out vec4 FragColor;

                void main() {
                    vec4 colour = texelFetch(diffuseTexture, ivec2(atlasPixel), 0);
                    if (colour.a < 0.5) discard;
                    FragColor = colour * ink;
                }
            "#,
        ),
        // Fyrox's stock pipeline, for the editor's previews.
        (
            name: "Forward",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: false,
                stencil_test: None,
                depth_test: None,
                blend: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 1) in vec2 vertexTexCoord;
                layout(location = 2) in vec4 vertexColor;
                out vec2 atlasPixel;
                flat out vec4 ink;

                void main() {
                    atlasPixel = vertexTexCoord;
                    ink = vertexColor;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 atlasPixel;
                flat in vec4 ink;
                out vec4 FragColor;

                void main() {
                    vec4 colour = texelFetch(diffuseTexture, ivec2(atlasPixel), 0);
                    if (colour.a < 0.5) discard;
                    FragColor = S_SRGBToLinear(colour * ink);
                }
            "#,
        ),
    ],
)
