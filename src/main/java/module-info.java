/** Game logic in three independent packages, with no I/O and no runtime dependency. */
module io.github.gaitwork {
    requires static org.jspecify;

    exports io.github.gaitwork.combat;
    exports io.github.gaitwork.culling;
    exports io.github.gaitwork.locomotion;
}
