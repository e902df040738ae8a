package dev.cathode.page;

import dev.cathode.internal.driver.Driver;
import dev.cathode.internal.driver.Place;
import dev.cathode.internal.driver.Target;
import dev.cathode.internal.wait.Expectation;
import java.util.function.Consumer;

/** Sends input to a window with no target and no checks. */
record RawInput(Place place) {
  void send(String title, Consumer<Input> events) {
    Driver driver = place.driver();
    driver.step(
        title,
        () -> {
          Target window =
              driver.until(new Expectation(place.name(), "to be open"), place::resolve).window();
          synchronized (InputState.of(window)) {
            Input input = new Input(driver, window);
            events.accept(input);
            input.finish();
          }
        });
  }
}
