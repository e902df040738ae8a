import java.util.List;

public interface ShipmentStore {
  List<Shipment> all();

  Shipment save(Shipment shipment);
}
