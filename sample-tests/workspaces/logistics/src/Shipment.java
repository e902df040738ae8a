public record Shipment(String trackingNumber, String origin, String destination) {}
