package org.tercet.bench.machine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.tercet.bench.run.Effort;

/** The probes, on copies of the files that Linux documents. */
class ProbesTest {
    @TempDir
    Path root;

    @Test
    void aBareMachineHasNothing() {
        assertThat(PowerSensor.find(root)).isEmpty();
        assertThat(Machine.linuxCpu(root)).isEmpty();
        assertThat(Load.Ticks.read(root)).isEmpty();
        assertThat(Thermal.read(root, Optional.of("VCHI initialization failed")).describe())
                .isEqualTo("not measured");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC}) // Windows has no colon in file names
    void powercapCountsOnlyPackagesAndSurvivesAWrap() throws IOException {
        zone("0", "package-0", 9_000_000);
        zone("0:0", "core", 0);
        zone("1", "psys", 0);
        PowerSensor.Reading reading = PowerSensor.find(root).orElseThrow().start();
        zone("0", "package-0", 2_000_000);
        zone("0:0", "core", 1_000_000);
        zone("1", "psys", 8_000_000);
        assertThat(reading.finish(0.5)).isEqualTo(6);
    }

    @Test
    void hwmonTakesTheBoardsSensorAndNotTheGraphicsCard() throws IOException {
        write("sys/class/hwmon/hwmon0/name", "amdgpu");
        write("sys/class/hwmon/hwmon0/power1_input", "90000000");
        write("sys/class/hwmon/hwmon1/name", "ina219");
        write("sys/class/hwmon/hwmon1/power1_input", "3500000");
        PowerSensor sensor = PowerSensor.find(root).orElseThrow();
        assertThat(sensor.name()).isEqualTo("hwmon ina219");
        assertThat(sensor.start().finish(1)).isEqualTo(3.5);
    }

    @Test
    void anAcpiMeterHasOnlyAnAverage() throws IOException {
        write("sys/class/hwmon/hwmon0/name", "power_meter");
        write("sys/class/hwmon/hwmon0/power1_average", "142000000");
        assertThat(PowerSensor.find(root).orElseThrow().start().finish(1)).isEqualTo(142);
    }

    @Test
    void othersAreWhatIsNeitherIdleNorThisProcessNorItsChildren() throws IOException {
        write("proc/stat", "cpu  1000 0 0 1000 0 0 0 0 0 0\ncpu0 1 2 3");
        write("proc/self/stat", "7 (a) b) R 1 7 7 0 -1 0 9 9 9 9 100 0 0 0 20 0");
        Load.Ticks start = Load.Ticks.read(root).orElseThrow();
        // Of 1000 ticks, 200 were idle, 450 this process's and 50 its children's. 100 of the other 300 were stolen.
        write("proc/stat", "cpu  1500 100 100 1150 50 0 0 100 77 0\ncpu0 1 2 3");
        write("proc/self/stat", "7 (a) b) R 1 7 7 0 -1 0 9 9 9 9 500 50 30 20 20 0");
        assertThat(start.othersShareUntil(Load.Ticks.read(root).orElseThrow())).isEqualTo(0.3);
    }

    @Test
    void aMachineIsBusyIfOthersRanOrThisJvmWaited() {
        assertThat(new Load(1.1, 0.03).busy()).isFalse();
        assertThat(new Load(1.1, null).busy()).isFalse();
        assertThat(new Load(1.0, 0.5).busy()).as("one of two cores taken").isTrue();
        assertThat(new Load(0.5, 0.0).busy()).as("a container's quota").isTrue();
        assertThat(new Load(0.5, null).worst(new Load(1.1, 0.03))).isEqualTo(new Load(0.5, 0.03));
        assertThat(new Load(0.01, 0.03).whileWaiting().busy()).isFalse();
    }

    @Test
    void aSlowerMachineGetsLongerSamplesWithinBounds() {
        assertThat(Pace.slowness(1)).isEqualTo(1);
        assertThat(Pace.slowness(4_900_000)).isEqualTo(6);
        assertThat(Pace.slowness(Long.MAX_VALUE)).isEqualTo(10);
        assertThat(new Effort("short", 1, 7, 2, 60, 8, 16).slowedBy(6))
                .isEqualTo(new Effort("short", 1, 7, 2, 360, 8, 96));
    }

    @Test
    void aPiTellsItsModelHeatAndThrottling() throws IOException {
        write("proc/cpuinfo", "processor\t: 0\nmodel name\t: ARMv8 Processor");
        assertThat(Machine.linuxCpu(root)).contains("ARMv8 Processor");
        write("proc/device-tree/model", "Raspberry Pi 4 Model B Rev 1.4\0");
        assertThat(Machine.linuxCpu(root)).contains("Raspberry Pi 4 Model B Rev 1.4");

        write("sys/class/thermal/thermal_zone0/temp", "81300");
        Thermal hot = Thermal.read(root, Optional.of("throttled=0x50004"));
        assertThat(Thermal.UNKNOWN.worst(hot).worst(new Thermal(50.0, 0)).describe())
                .isEqualTo("at most 81.3 °C, under-voltage at some time since boot, throttled during the run");
    }

    private void zone(String number, String name, long microjoules) throws IOException {
        String zone = "sys/class/powercap/intel-rapl:" + number;
        write(zone + "/name", name);
        write(zone + "/energy_uj", Long.toString(microjoules));
        write(zone + "/max_energy_range_uj", "10000000");
    }

    private void write(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), text + "\n");
    }
}
