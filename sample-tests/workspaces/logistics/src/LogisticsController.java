import java.util.List;
import org.springframework.web.bind.annotation.*;

@RestController
@RequestMapping("/shipments")
public class LogisticsController {
  private final ShipmentStore store;

  public LogisticsController(ShipmentStore store) {
    this.store = store;
  }

  @GetMapping
  public List<Shipment> list() {
    return store.all();
  }
}
