package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import io.github.gaitwork.culling.Mat4;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Builds shader programs from the files on the class path. */
final class Shaders {
    private Shaders() {}

    /** Call it before anything compiles a shader. */
    static void useCoreProfile() {
        // A core profile, the only modern one on macOS, refuses the old keywords in libGDX's own text shader.
        ShaderProgram.prependVertexCode = """
                #version 330
                #define attribute in
                #define varying out
                """;
        ShaderProgram.prependFragmentCode = """
                #version 330
                #define varying in
                #define texture2D texture
                #define gl_FragColor fragColor
                out vec4 fragColor;
                """;
    }

    /** The fragment shader is its files joined in order. */
    static ShaderProgram compile(String vertex, String... fragment) {
        String counts = "#define CASCADES " + SunShadows.SETTINGS.count() + "\n#define LAMPS " + Lamps.COUNT + "\n";
        ShaderProgram shader = new ShaderProgram(read("instance.glsl", vertex), counts + read(fragment));
        if (!shader.isCompiled()) {
            throw new IllegalStateException(
                    vertex + " with " + List.of(fragment) + " does not compile: " + shader.getLog());
        }
        return shader;
    }

    static void set(ShaderProgram shader, String uniform, Mat4 matrix) {
        shader.setUniformMatrix4fv(uniform, matrix.toColumnMajor(), 0, 16);
    }

    private static String read(String... files) {
        return Arrays.stream(files)
                .map(file -> Gdx.files.classpath(file).readString())
                .collect(Collectors.joining());
    }
}
